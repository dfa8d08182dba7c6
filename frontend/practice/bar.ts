import { find, make } from "../shared/dom";
import { zipOf } from "../upload/folder-zip";
import { type Kept, type KeptAttempts, MOST_SHOWN } from "./kept";
import type { Watcher } from "./watching";

/** The bar asks these of the place that shows the attempts. */
export interface Table {
  /** Returns the keys of the attempts that are on the page. */
  keysShown(): Set<string>;
  /** These attempts were sent from this page, and the site could not read them. */
  readonly refused: Set<string>;
  /** Tells whether an answer that will change the table is on its way. */
  readonly busy: boolean;
  showAttempts(): void;
}

const shortName = ({ name }: File) => name.slice(name.lastIndexOf("/") + 1);

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: shortName(file) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The game gives every replay the same name, so a file whose name is not its own goes into a folder. */
function zipOfAll(attempts: Kept[]): Promise<File> {
  const names = attempts.map(({ file }) => shortName(file).toLowerCase());
  const entries = attempts.map(({ key, file }) => {
    const name = shortName(file);
    const unique = names.indexOf(name.toLowerCase()) === names.lastIndexOf(name.toLowerCase());
    return { path: unique ? name : `${key}/${name}`, file };
  });
  return zipOf("attempts.zip", entries);
}

/**
 * Connects the bar, which tells the watching's state and how many attempts are kept, and returns the function that draws it.
 * A page that cannot watch has the bar only while it shows attempts.
 */
export function connectBar(zone: HTMLElement, attempts: KeptAttempts, table: Table, watcher?: Watcher): () => void {
  const bar = find(zone, "[data-kept]", HTMLElement);
  const status = find(bar, "span", HTMLElement);
  const button = (name: string) => find(zone, `[data-${name}]`, HTMLButtonElement);
  let kept: Kept[] = [];
  let trouble = "";

  function aboutAttempts(shown: number, refused: number): (string | false)[] {
    const count = kept.length;
    return [
      `${count} ${count === 1 ? "attempt is" : "attempts are"} kept in this browser.`,
      refused > 0 && `The site could not read ${refused} of them.`,
      shown > 0 && count - refused > Math.max(shown, MOST_SHOWN) && `The newest ${MOST_SHOWN} and the best are shown.`,
      attempts.allSaved
        ? attempts.mayBeEvicted &&
          count > 0 &&
          "It may delete attempts if its disk fills up, so download any that matter."
        : "It could not save every attempt, so download them before you leave this page.",
    ];
  }

  function draw(): void {
    const keys = table.keysShown();
    const shown = kept.filter(({ key }) => keys.has(key)).length;
    const refused = kept.filter(({ key }) => table.refused.has(key)).length;
    const watching = watcher?.sentence ?? "";
    const text = [watching, ...aboutAttempts(shown, refused), trouble].filter(Boolean).join(" ");
    // A screen reader reads the status aloud whenever it is set.
    if (status.textContent !== text) {
      status.textContent = text;
    }
    bar.hidden = watcher ? !watching && kept.length === 0 : shown === 0;
    bar.classList.toggle("warn", watcher?.state === "searching" || watcher?.state === "paused" || !attempts.allSaved);
    button("show").hidden = table.busy || shown >= Math.min(kept.length - refused, MOST_SHOWN);
    button("download-all").hidden = kept.length === 0;
    button("clear").hidden = kept.length === 0;
    if (watcher) {
      button("resume").hidden = watcher.state !== "paused";
      button("watch-folder").textContent = watcher.state === "off" ? "Watch the game's folder" : "Stop watching";
    }
  }

  button("show").onclick = () => table.showAttempts();
  button("download-all").onclick = async () => {
    trouble = await zipOfAll(kept).then(
      (zip) => download(zip) ?? "",
      () => "They could not be packed into a zip, so download them one by one.",
    );
    draw();
  };
  button("clear").onclick = async () => {
    const warning = "The game has written over most of these attempts, so any that are not published will be gone.";
    if (confirm(`${warning} Clear them?`)) {
      await attempts.clear(kept);
    }
  };
  if (watcher) {
    const advice = find(zone, "[data-program-files]", HTMLElement).textContent.replace(/\s+/g, " ");
    button("watch-folder").hidden = !window.showDirectoryPicker;
    button("watch-folder").onclick = () => (watcher.state === "off" ? watcher.start(advice) : watcher.stop());
    button("resume").onclick = () => watcher.resume();
  }
  return async () => {
    kept = await attempts.all();
    draw();
  };
}
