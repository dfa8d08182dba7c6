import { mayBeReplay } from "../upload/folders";

/** These folders lead from the game's folder to its replays. Where the search finds one, it skips the others there. */
const ON_THE_WAY = ["data", "levels", "tracks", "replays"];
const MAX_DEPTH = 8;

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
    yield* datFiles(next, `${path}${next.name}/`, depth + 1);
  }
}

/** Names a replay by its time, as the launcher does. That tells attempts apart, and gives the day ridden. */
function namedByTime(file: File): string {
  const local = new Date(file.lastModified - 60_000 * new Date(file.lastModified).getTimezoneOffset());
  return `${local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "")}-Replay.dat`;
}

/** Finds the replays that are new in a folder each time that it is asked. */
class GameFolder {
  private readonly folder: FileSystemDirectoryHandle;
  /** These map a file's path to its time and size: at the last look, and when the file was last taken. */
  private readonly seen = new Map<string, string>();
  private readonly taken = new Map<string, string>();
  private readonly since = Date.now();

  constructor(folder: FileSystemDirectoryHandle) {
    this.folder = folder;
  }

  /** A file is taken once it has stayed the same for two looks, so that the game has finished writing it. */
  async *newReplays(): AsyncGenerator<File> {
    for await (const [path, file] of datFiles(this.folder, "", 0)) {
      const stamp = `${file.lastModified} ${file.size}`;
      const settled = this.seen.get(path) === stamp;
      this.seen.set(path, stamp);
      if (settled && this.taken.get(path) !== stamp) {
        const replay = await this.copy(path, file).catch(() => null);
        if (replay !== null) {
          this.taken.set(path, stamp);
          yield* replay;
        }
      }
    }
  }

  /** An older file's time may be that of a copy, so only one that the game wrote while it was watched is named by it. */
  private async copy(path: string, file: File): Promise<File[]> {
    const rename = file.lastModified >= this.since && /^Replay\.dat$/i.test(file.name);
    return (await mayBeReplay(file)) ? [new File([await file.arrayBuffer()], rename ? namedByTime(file) : path)] : [];
  }
}

/**
 * Hands over the replays that are new at each look into the folder, until `stop` is aborted. It rejects if the folder can
 * no longer be read.
 */
export async function watch(
  handle: FileSystemDirectoryHandle,
  stop: AbortSignal,
  take: (replays: AsyncIterable<File>) => Promise<void>,
): Promise<void> {
  const folder = new GameFolder(handle);
  // The game covers this page while it is played. A hidden page's timers slow to one a minute, but a worker's do not.
  const ticks = new Worker("/tick.js");
  const nextTick = () =>
    new Promise((done) => {
      ticks.onmessage = done;
    });
  // A browser does not freeze a page that holds a lock.
  await navigator.locks
    .request("datkeep-watching", { mode: "shared" }, async () => {
      for (await nextTick(); !stop.aborted; await nextTick()) {
        await take(folder.newReplays()).catch((error: unknown) => {
          // A folder that the game is replacing is back at the next look.
          if (!(error instanceof DOMException && error.name === "NotFoundError")) {
            throw error;
          }
        });
      }
    })
    .finally(() => ticks.terminate());
}
