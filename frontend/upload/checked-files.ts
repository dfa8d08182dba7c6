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
  /** Ends when a publication has its answer, which holds its secret links. */
  published: Promise<unknown> = Promise.resolve();
  private readonly form: HTMLFormElement;
  private readonly post: Post;
  /** Those that the results are about, and those that the next answer will be about. */
  private files: File[] = [];
  private coming: File[] = [];

  /** @param form the drop zone's, whose fields go with every check */
  constructor(area: HTMLElement, form: HTMLFormElement, stage: HTMLElement, onAnswer?: () => void) {
    this.form = form;
    this.results = find(area, "[data-results]", HTMLElement);
    this.post = poster(area, () => {
      // The next drop is no repeat of this one, whose save may be deleted by then.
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

  /** Quietly, and sending only the fresh ones. For the rest, it sends what the site said of them before. */
  checkAgain(all: File[], fresh: File[], known: string[]): Promise<boolean> {
    const fields = this.fieldsFor(fresh);
    // The empty one asks for a table, even of one attempt.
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

  /** Of a table of attempts, only those that may be ticked are sent again. */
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
