import { database, update } from "../shared/database";
import { keyOf } from "../upload/folder-zip";

/** An attempt that the browser keeps, since the game will write over its file. */
export interface Kept {
  key: string;
  /** This is a copy. Its `lastModified` is the time when it was made. */
  file: File;
  /** This is the site's summary of the file, which only the site reads. It is missing until the file has been sent. */
  known?: string | undefined;
  /** These are the values that the visitor gave the attempt's fields, by the fields' names. */
  options?: Record<string, string>;
  /** The site puts each attempt that counts into a group, whose fastest is always shown. */
  rank?: { group: string; timeMs: number } | undefined;
}

type Cause = "dropped" | "watched" | "cleared" | "another tab";

export const MOST_SHOWN = 400;

const inStore = database("datkeep-practice", "attempts");

/** Returns the newest attempts, those that have not been sent, and the best of each group however old it is. */
export function worthShowing(attempts: Kept[]): Kept[] {
  const fastestLast = attempts.toSorted((a, b) => (b.rank?.timeMs ?? 0) - (a.rank?.timeMs ?? 0));
  const bests = new Map(fastestLast.map((attempt) => [attempt.rank?.group, attempt]));
  return attempts
    .toSorted((a, b) => b.file.lastModified - a.file.lastModified)
    .filter(
      (attempt, index) =>
        index < MOST_SHOWN ||
        attempt.known === undefined ||
        (attempt.rank && bests.get(attempt.rank.group) === attempt),
    );
}

/**
 * Keeps every replay that reaches a page, dropped or watched, until the visitor clears them. All tabs share the attempts,
 * so each question goes to the browser's database.
 */
export class KeptAttempts {
  /** This is called when attempts have come or gone, or when the browser has said how safe they are. */
  onChange: (cause?: Cause) => void = () => {};
  /** Tells whether the browser has refused to promise that it keeps the database when its disk fills up. */
  mayBeEvicted = false;
  /** These could not be written, so they last only as long as the page. */
  private readonly unsaved = new Map<string, Kept>();
  private readonly otherTabs = new BroadcastChannel("datkeep-attempts");
  private askedToPersist = false;

  constructor() {
    this.otherTabs.onmessage = () => this.onChange("another tab");
    addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
    void this.readPersistence();
  }

  /** This asks the browser for nothing, so it shows no prompt to a visitor who has only opened the page. */
  private async readPersistence(): Promise<void> {
    const persisted = await navigator.storage?.persisted().catch(() => false);
    if (!this.askedToPersist) {
      this.mayBeEvicted = !persisted;
      this.onChange();
    }
  }

  get allSaved(): boolean {
    return this.unsaved.size === 0;
  }

  async all(): Promise<Kept[]> {
    const saved = await inStore<Kept[]>("readonly", (store) => store.getAll()).catch(() => []);
    return [...saved.filter(({ key }) => !this.unsaved.has(key)), ...this.unsaved.values()];
  }

  async get(key: string): Promise<Kept | undefined> {
    return this.unsaved.get(key) ?? inStore<Kept>("readonly", (store) => store.get(key)).catch(() => undefined);
  }

  /** Keeps each file unless the same bytes are kept already. The files must be copies, which the game cannot change. */
  async add(files: Iterable<File> | AsyncIterable<File>, cause: "dropped" | "watched"): Promise<void> {
    let any = false;
    try {
      for await (const file of files) {
        const attempt = { key: await keyOf(file), file };
        await this.write(attempt, (old) => (old ? undefined : attempt));
        any = true;
      }
    } finally {
      if (any) {
        void this.askToPersist();
        this.announce(cause);
      }
    }
  }

  /** Changes an attempt, unless it has been cleared meanwhile. */
  amend(attempt: Kept, change: (old: Kept) => Partial<Kept>): Promise<void> {
    return this.write(attempt, (old) => old && { ...old, ...change(old) });
  }

  /** It takes the attempts that the visitor was told of, since the game may write another while they decide. */
  async clear(attempts: Kept[]): Promise<void> {
    for (const { key } of attempts) {
      this.unsaved.delete(key);
    }
    // If this fails, the attempts stay in the count and in the table.
    await Promise.allSettled(attempts.map(({ key }) => inStore("readwrite", (store) => store.delete(key))));
    this.announce("cleared");
  }

  async askToPersist(): Promise<void> {
    if (!this.askedToPersist) {
      this.askedToPersist = true;
      // A site without HTTPS has no `storage`.
      this.mayBeEvicted = !(await navigator.storage?.persist().catch(() => false));
      this.onChange();
    }
  }

  private announce(cause: Cause): void {
    this.otherTabs.postMessage(null);
    this.onChange(cause);
  }

  private async write(attempt: Kept, change: (old?: Kept) => Kept | undefined): Promise<void> {
    const inMemory = (old?: Kept) => this.unsaved.set(attempt.key, change(old) ?? old ?? attempt);
    if (this.unsaved.has(attempt.key)) {
      inMemory(this.unsaved.get(attempt.key));
    } else {
      await update(inStore, attempt.key, change).catch(() => inMemory(attempt));
    }
  }
}
