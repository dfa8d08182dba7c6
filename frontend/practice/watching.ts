import { database, update } from "../shared/database";
import { reason } from "../viewer/wording";
import { type Watched, watch } from "./game-folder";
import type { KeptAttempts } from "./kept";

declare global {
  interface Window {
    showDirectoryPicker?: (options: { id: string }) => Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemHandle {
    queryPermission(): Promise<PermissionState>;
    requestPermission(): Promise<PermissionState>;
  }
}

/** A watcher that is `searching` cannot find its folder and keeps looking. One that is `paused` needs a click. */
type State = "off" | "watching" | "searching" | "elsewhere" | "paused";

const inStore = database("datkeep-watching", "folder");
const KEY = "game";
/** One tab watches at a time. A browser also does not freeze a page that holds a lock. */
const LOCK = "datkeep-watching";

/**
 * Watches the game's folder from the moment that the visitor chooses it until they stop. The browser keeps the folder, so
 * any page that can watch takes over after a reload, or when the watching tab is closed.
 */
export class Watcher {
  onChange: () => void = () => {};
  state: State = "off";
  /** This tells the visitor the state. */
  sentence = "";
  private readonly attempts: KeptAttempts;
  private readonly otherTabs = new BroadcastChannel("datkeep-watching");
  private folder: Watched | undefined;
  /** Tells whether the browser could not keep the folder, so that only this page knows it. */
  private unsaved = false;
  private turn = new AbortController();

  constructor(attempts: KeptAttempts) {
    this.attempts = attempts;
    // A message says that the folder or its permission has changed, or else it has the watching tab's sentence.
    this.otherTabs.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (data === null) {
        void this.follow();
      } else if (this.state === "elsewhere") {
        this.become("elsewhere", data);
      }
    };
    // A page in the back/forward cache watches nothing, so it gives up its turn, and starts again when it is shown.
    addEventListener("pagehide", () => {
      this.turn.abort();
      this.become("off", "");
    });
    addEventListener("pageshow", ({ persisted }) => persisted && void this.follow());
    addEventListener("beforeunload", (event) => this.isLooking && event.preventDefault());
    document.addEventListener("click", ({ target }) => this.isLooking && openBeside(target));
    void this.follow();
  }

  get isLooking(): boolean {
    return this.state === "watching" || this.state === "searching";
  }

  /** @param ifRefused is the advice to give if no folder comes back, since a page cannot tell a refusal from Cancel */
  async start(ifRefused: string): Promise<void> {
    const handle = await window.showDirectoryPicker?.({ id: "replays" }).catch(() => undefined);
    if (!handle) {
      this.become("off", `No folder was opened. ${ifRefused}`);
      return;
    }
    const folder = { key: KEY, handle, since: Date.now(), taken: new Map<string, string>() };
    this.folder = folder;
    this.unsaved = await inStore("readwrite", (store) => store.put(folder)).then(
      () => false,
      () => true,
    );
    await this.tellEveryTab();
  }

  async resume(): Promise<void> {
    await this.folder?.handle.requestPermission().catch(() => undefined);
    await this.tellEveryTab();
  }

  async stop(): Promise<void> {
    this.turn.abort();
    this.folder = undefined;
    await inStore("readwrite", (store) => store.delete(KEY)).catch(() => undefined);
    await this.tellEveryTab();
  }

  private tellEveryTab(): Promise<void> {
    this.otherTabs.postMessage(null);
    return this.follow();
  }

  private async chosenFolder(): Promise<Watched | undefined> {
    if (!this.unsaved) {
      this.folder = await inStore<Watched>("readonly", (store) => store.get(KEY)).catch(() => undefined);
    }
    return this.folder;
  }

  /** Ends what this page was doing, and works the state out again from the chosen folder. It resolves when that ends. */
  private async follow(): Promise<void> {
    this.turn.abort();
    this.turn = new AbortController();
    const { signal } = this.turn;
    const become = (state: State, sentence: string) => signal.aborted || this.become(state, sentence);
    const handle = (await this.chosenFolder())?.handle;
    if (!handle) {
      become("off", "");
      return;
    }
    const { name } = handle;
    const elsewhere = `Another tab watches ${name}.`;
    const gone = `The folder ${name} has gone, so no attempt is being kept until it is back.`;
    try {
      if ((await navigator.locks.query()).held?.some((lock) => lock.name === LOCK)) {
        become("elsewhere", elsewhere);
      }
      await navigator.locks.request(LOCK, { signal }, async () => {
        // The tab that had the turn may have taken more files since the folder was read above.
        const folder = await this.chosenFolder();
        if (!folder) {
          become("off", "");
        } else if ((await folder.handle.queryPermission()) !== "granted") {
          become(
            "paused",
            `Nothing is being watched, because the browser needs your permission to read ${name} again.`,
          );
        } else {
          void this.attempts.askToPersist();
          await watch(folder, signal, {
            take: (replays) => this.attempts.add(replays, "watched"),
            onTaken: () => this.saveTaken(folder),
            onLook: (found) => {
              become(found ? "watching" : "searching", found ? `Watching ${name}.` : gone);
              this.otherTabs.postMessage(found ? elsewhere : gone);
            },
          });
        }
      });
    } catch (error) {
      become("paused", `Nothing is being watched, because ${name} can no longer be read: ${reason(error)}`);
    }
  }

  /** The next visit must not take a cleared attempt from the folder again, but it must take one that was not saved. */
  private async saveTaken(folder: Watched): Promise<void> {
    if (this.attempts.allSaved) {
      const ifStillChosen = (old?: Watched) => (old?.since === folder.since ? folder : undefined);
      await update(inStore, KEY, ifStillChosen).catch(() => undefined);
    }
  }

  private become(state: State, sentence: string): void {
    if (state !== this.state || sentence !== this.sentence) {
      this.state = state;
      this.sentence = sentence;
      this.onChange();
    }
  }
}

/** Makes a clicked link open in a new tab, unless it would leave this page open anyway. */
function openBeside(clicked: EventTarget | null): void {
  const link = clicked instanceof Element ? clicked.closest("a[href]:not([download], [target], [href^='#'])") : null;
  if (link) {
    link.setAttribute("target", "_blank");
    setTimeout(() => link.removeAttribute("target"));
  }
}
