import { copyOf, isWholeReplay } from "../upload/folders";

/** These folders lead from the game's folder to its replays. Where the search finds one, it skips the others there. */
const ON_THE_WAY = ["data", "levels", "tracks", "replays"];
const MAX_DEPTH = 8;

/** The browser keeps this about the folder that the visitor chose. */
export interface Watched {
  key: string;
  handle: FileSystemDirectoryHandle;
  /** This is the time when it was chosen. */
  since: number;
  /** This maps a file's path to the time and size that it had when it was last taken. */
  taken: Map<string, string>;
}

const isGone = (error: unknown) => error instanceof DOMException && error.name === "NotFoundError";

async function* datFiles(
  folder: FileSystemDirectoryHandle,
  path: string,
  depth: number,
): AsyncGenerator<[string, File]> {
  const below: FileSystemDirectoryHandle[] = [];
  for await (const entry of folder.values()) {
    if (entry.kind === "directory") {
      below.push(entry);
    } else if (/\.dat$/i.test(entry.name)) {
      // The game may be replacing it just now.
      const file = await entry.getFile().catch(() => undefined);
      if (file) {
        yield [path + entry.name, file];
      }
    }
  }
  const known = below.filter(({ name }) => ON_THE_WAY.includes(name.toLowerCase()));
  for (const next of depth === MAX_DEPTH ? [] : known.length > 0 ? known : below) {
    try {
      yield* datFiles(next, `${path}${next.name}/`, depth + 1);
    } catch (error) {
      // A folder that the game is replacing is back at the next look.
      if (!isGone(error)) {
        throw error;
      }
    }
  }
}

/** Names a replay by its time, as the launcher does. That tells attempts apart, and gives the day ridden. */
function namedByTime(file: File): string {
  const local = new Date(file.lastModified - 60_000 * new Date(file.lastModified).getTimezoneOffset());
  return `${local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "")}-Replay.dat`;
}

/** Finds the replays that are new in a folder each time that it is asked. */
class GameFolder {
  /** This counts the files that have been taken. */
  takings = 0;
  private readonly folder: Watched;
  /** This maps a file's path to its time and size at the last look. */
  private readonly seen = new Map<string, string>();

  constructor(folder: Watched) {
    this.folder = folder;
  }

  /** A file is taken once it has stayed the same for two looks, so that the game has finished writing it. */
  async *newReplays(): AsyncGenerator<File> {
    for await (const [path, file] of datFiles(this.folder.handle, "", 0)) {
      const stamp = `${file.lastModified} ${file.size}`;
      const settled = this.seen.get(path) === stamp;
      this.seen.set(path, stamp);
      if (settled && this.folder.taken.get(path) !== stamp) {
        const replay = await this.copy(path, file).catch(() => null);
        if (replay !== null) {
          yield* replay;
          this.folder.taken.set(path, stamp);
          this.takings++;
        }
      }
    }
  }

  /** An older file's time may be that of a copy, so only one that the game wrote while it was watched is named by it. */
  private async copy(path: string, file: File): Promise<File[]> {
    const rename = file.lastModified >= this.folder.since && /^Replay\.dat$/i.test(file.name);
    return (await isWholeReplay(file)) ? [await copyOf(file, rename ? namedByTime(file) : path)] : [];
  }
}

interface Watching {
  take: (replays: AsyncIterable<File>) => Promise<void>;
  /** This is called after a look that has changed the folder's `taken`. */
  onTaken: () => Promise<void>;
  /** This is called after every look, with whether the folder was there. */
  onLook: (found: boolean) => void;
}

/**
 * Hands over the replays that are new at each look into the folder, until `stop` is aborted. It rejects if the browser
 * refuses to read the folder.
 */
export async function watch(watched: Watched, stop: AbortSignal, { take, onTaken, onLook }: Watching): Promise<void> {
  const folder = new GameFolder(watched);
  // The game covers this page while it is played. A hidden page's timers slow to one a minute, but a worker's do not.
  const ticks = new Worker("/tick.js");
  let wake = () => {};
  ticks.onmessage = () => wake();
  stop.addEventListener("abort", () => wake());
  try {
    while (!stop.aborted) {
      const before = folder.takings;
      const found = await take(folder.newReplays()).then(
        () => true,
        (error: unknown) => (isGone(error) ? false : Promise.reject(error)),
      );
      if (folder.takings > before) {
        await onTaken();
      }
      onLook(found);
      await new Promise<void>((done) => {
        wake = done;
        if (stop.aborted) {
          done();
        }
      });
    }
  } finally {
    ticks.terminate();
  }
}
