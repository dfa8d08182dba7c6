import { Watcher } from "../practice/watching";
import { find, make } from "../shared/dom";
import { closeViewer } from "../viewer/launch";
import { CheckedFiles } from "./checked-files";
import type { Found } from "./folder-zip";
import { chosen, onDrop, worthSending } from "./folders";

/** Adds drag and drop, folders and progress to the upload form. */
export function enhanceDropZone(zone: HTMLElement): void {
  const form = find(zone, "form", HTMLFormElement);
  const stage = find(zone, "[data-practice-viewer]", HTMLElement);
  const dropped = new CheckedFiles(zone, form, stage);

  async function prepare(found: Promise<Found[]>): Promise<File[]> {
    const ready = await worthSending(await found);
    if (ready.length === 0) {
      throw new Error("There is no replay, map or save in that folder.");
    }
    return ready;
  }

  async function check(found: Promise<Found[]>): Promise<void> {
    await dropped.published;
    closeViewer();
    dropped.results.replaceChildren();
    await dropped.check(prepare(found));
  }

  const folderPicker = make("input", { type: "file", webkitdirectory: true });
  find(form, "[data-choose-folder]", HTMLElement).addEventListener("click", () => folderPicker.click());
  for (const input of [find(form, "input[type=file]", HTMLInputElement), folderPicker]) {
    input.addEventListener("change", () => {
      if (input.files?.length) {
        void check(Promise.resolve(chosen(input)));
      }
      input.value = ""; // so that choosing the same file again counts as a change
    });
  }

  // The whole page is the target: a near miss would otherwise make the browser download the file.
  onDrop(document, form, (found) => void check(found));
  if (zone.querySelector("[data-watch-folder]")) {
    void new Watcher(zone, form, stage).load();
  }
}
