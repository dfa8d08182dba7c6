import { find, make } from "../shared/dom";
import { type Found, namesIn } from "../upload/folder-zip";
import { asOneFile, chosen, onDrop } from "../upload/folders";
import { poster } from "../upload/result-area";

type Kind = "map" | "extract" | "picture";

/** A picture's map gets the area of a square with this many cells a side. */
const PAINTED_SIDE = 120;

/** Anything else is taken for a map, since the site's answer then says what the file is and where it belongs. */
async function kindsOf(file: File): Promise<Kind[]> {
  if (file.type.startsWith("image/") || (await file.slice(1, 4).text()) === "PNG") {
    return ["picture"];
  }
  const names = await namesIn(file);
  const has = (name: RegExp) => names.some((path) => name.test(path.replace(/.*[/\\]/, "")));
  // One of these files is enough, so that pack can name those that are missing.
  if (!has(/^(lsiz\.csv|lmhe\.png|eapd\.txt)$/i)) {
    return ["map"];
  }
  return has(/^map\.dat$/i) ? ["map", "extract"] : ["extract"];
}

/** The file becomes a painting that this browser keeps, and the painter's page opens that. */
async function toPainter(file: File, onWait: (seconds: number) => void): Promise<void> {
  const [{ fromFile }, { keep }] = await Promise.all([import("../paint/beginnings"), import("../paint/shelf")]);
  const work = await fromFile(file, PAINTED_SIDE, onWait);
  await keep(work, work).catch(() => {
    throw new Error("This browser cannot keep a painting. Go to the painter, and drop the file there.");
  });
  location.assign(`/paint?work=${work.key}`);
}

/** Takes a chosen or dropped file, offers the tools that fit it, and shows each one's progress and result. */
export function enhanceTool(zone: HTMLElement): void {
  const form = find(zone, "form", HTMLFormElement);
  const picker = find(form, "[name=file]", HTMLInputElement);
  const folderPicker = make("input", { type: "file", webkitdirectory: true });
  const heading = find(form, "[data-chosen]", HTMLElement);
  const failure = find(form, "[data-failure]", HTMLElement);
  const results = find(zone, "[data-results]", HTMLElement);
  const post = poster(zone);
  let latest: Promise<Found[]> | undefined;
  let taken: { file: File; kinds: Kind[] } | undefined;

  function offer(now: typeof taken): void {
    taken = now;
    failure.hidden = true;
    heading.hidden = !now;
    heading.replaceChildren(...(now ? ["Choose what to do with ", make("bdi", {}, now.file.name)] : []));
    for (const group of form.querySelectorAll<HTMLFieldSetElement>("[data-for]")) {
      group.classList.remove("without-script");
      group.hidden = group.disabled = !now?.kinds.some((kind) => group.dataset.for?.includes(kind));
    }
  }

  function fail(error: unknown): void {
    failure.textContent = error instanceof Error ? error.message : String(error);
    failure.hidden = false;
  }

  async function take(found: Promise<Found[]>): Promise<void> {
    latest = found;
    offer(undefined);
    results.replaceChildren();
    const file = await asOneFile(await found);
    if (!file) {
      throw new Error("That folder is empty.");
    }
    const kinds = await kindsOf(file);
    if (latest === found) {
      offer({ file, kinds });
      heading.focus();
    }
  }

  picker.required = false; // The script holds the file.
  find(form, "[data-choose-folder]", HTMLElement).addEventListener("click", () => folderPicker.click());
  for (const input of [picker, folderPicker]) {
    input.addEventListener("change", () => {
      if (input.files?.length) {
        take(Promise.resolve(chosen(input))).catch(fail);
      }
      input.value = ""; // so that choosing the same file again counts as a change
    });
  }
  onDrop(zone, find(form, ".drop", HTMLElement), (found) => void take(found).catch(fail));
  // A drop on one of the optional file fields is the browser's to handle.
  for (const field of form.querySelectorAll("[type=file]:not([name=file])")) {
    field.addEventListener("drop", (event) => event.stopPropagation());
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const sent = taken;
    if (sent) {
      const fields = new FormData(form);
      fields.set("file", sent.file);
      results.replaceChildren();
      void post(event.submitter?.getAttribute("formaction") ?? form.action, fields, {
        // The answer is left out if another file has been dropped since.
        show: async (answer) => results.replaceChildren(sent === taken ? answer : ""),
      });
    }
  });
  for (const button of form.querySelectorAll<HTMLButtonElement>("[data-to-painter]")) {
    button.addEventListener("click", async () => {
      const { textContent } = button;
      const say = (text: string | null) => button.replaceChildren(text ?? "");
      failure.hidden = button.disabled = true;
      say("Opening…");
      await (taken &&
        toPainter(taken.file, (seconds) => say(`The site is busy. Opening in ${seconds} s…`)).catch(fail));
      say(textContent);
      button.disabled = false;
    });
  }
}

/** A file that misses the drop zone would make the browser leave the page, so it goes to the zone. */
export function catchStrayDrops(zone: HTMLElement): void {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.defaultPrevented && event.dataTransfer?.files.length) {
      event.preventDefault();
      zone.dispatchEvent(new DragEvent("drop", { dataTransfer: event.dataTransfer, cancelable: true }));
    }
  });
}
