import { find } from "../shared/dom";
import { oldPlayerSecrets } from "../shared/old-links";
import { storage } from "../shared/storage";
import { closeViewer, offerDroppedRuns } from "../viewer/launch";
import { mayBeReplay } from "./folders";
import { type Post, poster } from "./result-area";

/** The last answer to "Who rode?". */
const RIDER = "datkeep.rider";

function withFiles(fields: FormData, files: File[]): FormData {
  fields.delete("file");
  for (const file of files) {
    fields.append("file", file);
    fields.append("fileName", file.name);
  }
  return fields;
}

/** A place on the page that shows what some files are, and keeps them so that Publish can send them again. */
export class CheckedFiles {
  readonly results: HTMLElement;
  /** This resolves when the last publication has its answer, which shows its secret links. */
  published: Promise<unknown> = Promise.resolve();
  private readonly form: HTMLFormElement;
  private readonly post: Post;
  /** These are the files that the results show, and the files that the next answer will show. */
  private files: File[] = [];
  private coming: File[] = [];

  /** @param form the drop zone's form, whose fields go with every check */
  constructor(area: HTMLElement, form: HTMLFormElement, stage: HTMLElement, onAnswer?: () => void) {
    this.form = form;
    this.results = find(area, "[data-results]", HTMLElement);
    this.post = poster(area, () => {
      // A new key keeps the site from taking the next drop for a repeat, and leading to a save that may be deleted.
      find(form, "[name=once]", HTMLInputElement).value += ".";
      this.files = this.coming;
      offerDroppedRuns(this.results, stage, this.files);
      onAnswer?.();
    });
    this.results.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name.startsWith("player.")) {
        storage()?.setItem(RIDER, target.value);
      }
    });
    this.results.addEventListener("submit", (event) => {
      if (event.target instanceof HTMLFormElement && "publish" in event.target.dataset) {
        event.preventDefault();
        closeViewer();
        this.coming = this.files;
        const url = event.submitter?.getAttribute("formaction") ?? event.target.action;
        this.published = this.post(url, this.toPublish(new FormData(event.target, event.submitter)));
      }
    });
  }

  check(files: Promise<File[]>): Promise<boolean> {
    const pending: File[] = [];
    this.coming = pending;
    return this.post(
      this.form.action,
      files.then((ready) => {
        pending.push(...ready);
        return this.fieldsFor(ready);
      }),
    );
  }

  /** Checks without moving the focus. It sends the fresh files, and for the rest what the site said of them before. */
  checkAgain(all: File[], fresh: File[], known: string[]): Promise<boolean> {
    const fields = this.fieldsFor(fresh);
    // The empty summary asks for a table, even if there is only one attempt.
    for (const summary of ["", ...known]) {
      fields.append("known", summary);
    }
    this.coming = all;
    return this.post(this.form.action, fields, true);
  }

  private fieldsFor(sent: File[]): FormData {
    const fields = new FormData(this.form);
    for (const secret of oldPlayerSecrets()) {
      fields.append("playerSecret", secret);
    }
    fields.append("rider", storage()?.getItem(RIDER) ?? "");
    return withFiles(fields, sent);
  }

  /** Adds the files to the form. It leaves out each replay whose size shows that it is not a ticked one. */
  private async toPublish(fields: FormData): Promise<FormData> {
    const ticked = this.results.querySelectorAll<HTMLElement>(
      "[data-replay]:has([name=publish]:is(:checked, [type=hidden]))",
    );
    const sizes = new Set([...ticked].map((row) => Number.parseInt(row.dataset.replay ?? "", 10)));
    const needed = await Promise.all(
      this.files.map(async (file) => sizes.has(file.size) || !(await mayBeReplay(file))),
    );
    return withFiles(
      fields,
      this.files.filter((_, index) => needed[index]),
    );
  }
}
