import { find } from "../shared/dom";
import { keyOf } from "../upload/folder-zip";
import { reason } from "../viewer/wording";
import { watch } from "./game-folder";
import { forget, type Kept, keep, keptAttempts, readSummary } from "./kept";
import { KeptTable } from "./kept-table";

declare global {
  interface Window {
    showDirectoryPicker?: (options: { id: string }) => Promise<FileSystemDirectoryHandle>;
  }
}

const RETRY_MS = 5000;
/** A large folder is sent in pieces of this many files, so that each is well within an upload's limits. */
const MOST_AT_ONCE = 100;
const MOST_SHOWN = 400;

/** Returns the newest attempts, those that have not been sent, and the best of each track however old it is. */
function worthShowing(attempts: Kept[]): Kept[] {
  const bests = new Map<string | null, { timeMs: number; attempt: Kept }>();
  for (const attempt of attempts) {
    if (attempt.summary) {
      const { track, times } = readSummary(attempt.summary);
      if (times?.timeMs && times.timeMs < (bests.get(track)?.timeMs ?? Infinity)) {
        bests.set(track, { timeMs: times.timeMs, attempt });
      }
    }
  }
  const newest = attempts.toSorted((a, b) => b.file.lastModified - a.file.lastModified);
  const best = new Set([...bests.values()].map(({ attempt }) => attempt));
  return newest.filter((attempt, index) => index < MOST_SHOWN || attempt.summary === undefined || best.has(attempt));
}

/** Watches the game's folder, keeps each attempt that appears there in the browser, and shows them all in a table. */
export class Watcher {
  private readonly button: HTMLButtonElement;
  private readonly bar: HTMLElement;
  private readonly makeTable: () => KeptTable;
  /** The table joins the page with the first attempt. */
  private table: KeptTable | undefined;
  private readonly attempts = new Map<string, Kept>();
  private watching: { name: string; stop: AbortController } | undefined;
  private trouble = "";
  private tableIsStale = false;
  private tableIsUpdating = false;

  constructor(zone: HTMLElement, form: HTMLFormElement, stage: HTMLElement) {
    this.button = find(zone, "[data-watch-folder]", HTMLButtonElement);
    this.bar = find(zone, "[data-kept]", HTMLElement);
    this.makeTable = () => new KeptTable(zone, form, stage, () => void this.updateTable());
    this.button.hidden = !window.showDirectoryPicker;
    this.button.onclick = () => (this.watching ? this.stopWatching() : this.startWatching());
    find(this.bar, "button", HTMLElement).onclick = () => this.clear();
  }

  /** Shows the attempts that earlier visits kept. */
  async load(): Promise<void> {
    // The visitor may have blocked storage, which matters only once they watch a folder.
    for (const attempt of await keptAttempts().catch(() => [])) {
      this.attempts.set(attempt.key, attempt);
    }
    this.showStatus();
    await this.updateTable();
  }

  private async startWatching(): Promise<void> {
    const folder = await window.showDirectoryPicker?.({ id: "replays" }).catch(() => undefined);
    if (!folder) {
      return; // The visitor chose none.
    }
    const stop = new AbortController();
    this.watching = { name: folder.name, stop };
    this.trouble = "";
    this.showStatus();
    try {
      await watch(folder, stop.signal, (replays) => this.add(replays));
    } catch (error) {
      this.trouble = `The folder can no longer be read: ${reason(error)}`;
      this.stopWatching();
    }
  }

  private stopWatching(): void {
    this.watching?.stop.abort();
    this.watching = undefined;
    this.showStatus();
  }

  private async add(replays: AsyncIterable<File>): Promise<void> {
    const before = this.attempts.size;
    for await (const file of replays) {
      const attempt = { key: await keyOf(file), file };
      if (!this.attempts.has(attempt.key)) {
        this.attempts.set(attempt.key, attempt);
        await this.write(keep(attempt));
      }
    }
    if (this.attempts.size > before) {
      this.showStatus();
      void this.updateTable();
    }
  }

  private async clear(): Promise<void> {
    const warning = "The game has written over most of these attempts, so any that are not published will be gone.";
    if (confirm(`${warning} Clear them?`)) {
      // This forgets only the attempts that this page knows, since another tab may be keeping more.
      const keys = [...this.attempts.keys()];
      this.attempts.clear();
      this.table?.clear();
      await this.write(Promise.all(keys.map(forget)));
      this.showStatus();
    }
  }

  /** Sends one request at a time, however fast attempts come, until the table shows them all. */
  private async updateTable(): Promise<void> {
    this.tableIsStale = true;
    if (this.tableIsUpdating) {
      return;
    }
    this.tableIsUpdating = true;
    while (this.tableIsStale && this.attempts.size > 0) {
      this.tableIsStale = false;
      this.table ??= this.makeTable();
      const complete = await this.sendNextPiece(this.table);
      this.tableIsStale ||= !complete;
    }
    this.tableIsUpdating = false;
    if (this.attempts.size === 0) {
      this.table?.clear(); // The visitor may have cleared the attempts while an answer was on its way.
    }
  }

  /** Sends some of the files that have no summary, and returns whether every attempt that is shown now has one. */
  private async sendNextPiece(table: KeptTable): Promise<boolean> {
    await table.published();
    const shown = worthShowing([...this.attempts.values()]);
    const fresh = shown.filter(({ summary }) => summary === undefined).slice(0, MOST_AT_ONCE);
    const summaries = await table.draw(shown, fresh);
    if (!summaries) {
      await new Promise((done) => setTimeout(done, RETRY_MS));
      return false;
    }
    for (const attempt of shown) {
      if (fresh.includes(attempt)) {
        attempt.summary = summaries.get(attempt.key) ?? "";
        if (attempt.summary && this.attempts.has(attempt.key)) {
          void this.write(keep(attempt));
        }
      } else if (attempt.summary && !summaries.has(attempt.key)) {
        // An earlier version of the site wrote this summary, so the file must be sent again.
        attempt.summary = undefined;
      }
    }
    return shown.every(({ summary }) => summary !== undefined);
  }

  /** Waits for a change to the browser's store, and tells the visitor if it fails. */
  private async write(change: Promise<unknown>): Promise<void> {
    try {
      await change;
    } catch (error) {
      this.trouble = `This browser cannot keep attempts, so they last only as long as this page: ${reason(error)}`;
      this.showStatus();
    }
  }

  private showStatus(): void {
    const count = this.attempts.size;
    const sentences = [
      this.watching && `Watching ${this.watching.name}.`,
      `${count} ${count === 1 ? "attempt is" : "attempts are"} kept in this browser.`,
      count > MOST_SHOWN && `The newest ${MOST_SHOWN} and the best are shown.`,
      this.trouble,
    ];
    find(this.bar, "span", HTMLElement).textContent = sentences.filter(Boolean).join(" ");
    this.bar.hidden = !this.watching && count === 0 && !this.trouble;
    this.button.textContent = this.watching ? "Stop watching" : "Watch the game's folder";
  }
}
