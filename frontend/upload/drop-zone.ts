import { connectBar } from "../practice/bar";
import { KeptAttempts } from "../practice/kept";
import { Watcher } from "../practice/watching";
import { find, make } from "../shared/dom";
import { CheckedFiles } from "./checked-files";
import type { Found } from "./folder-zip";
import { chosen, onDrop, worthSending } from "./folders";

async function prepare(found: Promise<Found[]>): Promise<File[]> {
  const ready = await worthSending(await found);
  if (ready.length === 0) {
    throw new Error("There is no replay, map or save in that folder.");
  }
  return ready;
}

/** Adds drag and drop, folders, progress and the kept attempts to the upload form. */
export function enhanceDropZone(zone: HTMLElement): void {
  const form = find(zone, "form", HTMLFormElement);
  const watches = zone.querySelector("[data-watch-folder]") !== null;
  const attempts = new KeptAttempts();
  const watcher = watches ? new Watcher(attempts) : undefined;
  const checked = new CheckedFiles(zone, attempts, watches);
  const drawBar = connectBar(zone, attempts, checked, watcher);

  checked.onShown = drawBar;
  attempts.onChange = (cause) => {
    drawBar();
    if (cause === "watched" || (cause === "another tab" && watches)) {
      checked.showNewAttempts();
    } else if (cause === "cleared" || cause === "another tab") {
      void checked.redraw();
    }
  };
  if (watcher) {
    watcher.onChange = drawBar;
  }
  // Back shows the page as it was left, though attempts may have come or gone, or been published, since then.
  addEventListener("pageshow", ({ persisted }) => persisted && void checked.redraw());
  void checked.redraw();
  drawBar();

  const check = (found: Promise<Found[]>) => void checked.drop(prepare(found), watcher?.isLooking ?? false);
  const folderPicker = make("input", { type: "file", webkitdirectory: true });
  find(form, "[data-choose-folder]", HTMLElement).addEventListener("click", () => folderPicker.click());
  for (const input of [find(form, "input[type=file]", HTMLInputElement), folderPicker]) {
    input.addEventListener("change", () => {
      if (input.files?.length) {
        check(Promise.resolve(chosen(input)));
      }
      input.value = ""; // so that choosing the same file again counts as a change
    });
  }

  // The whole page is the target: a near miss would otherwise make the browser download the file.
  onDrop(document, form, check);
}
