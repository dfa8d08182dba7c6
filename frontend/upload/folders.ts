import { type Found, zipOf } from "./folder-zip";

/** The search stops at this many files, since a whole disk may be dropped by mistake. */
const MAX_FILES = 50_000;
/** No game writes a larger file, so one that is larger is sent from the disk and not copied. */
const MAX_COPIED_BYTES = 64 << 20;

async function walk(entry: FileSystemEntry, found: Found[]): Promise<void> {
  if (found.length > MAX_FILES) {
    throw new Error("That folder has more than 50,000 files. Drop one further down.");
  }
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  for (let batch = await more(); batch.length > 0; batch = await more()) {
    for (const child of batch) {
      await walk(child, found);
    }
  }
}

/** Lists the dropped files, those in folders too. Call this during the event, since the browser then forgets them. */
export async function dropped(transfer: DataTransfer): Promise<Found[]> {
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Found[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      await walk(entry, found);
    } else if (file) {
      found.push({ path: file.name, file });
    }
  }
  return found;
}

export function chosen(picker: HTMLInputElement): Found[] {
  return [...(picker.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function startsWith(file: File, mark: string): Promise<boolean> {
  return (await file.slice(0, mark.length).text()) === mark;
}

/** The game keeps much else in .dat files, so a replay is known by its first bytes too. */
async function mayBeReplay(file: File): Promise<boolean> {
  return /\.dat$/i.test(file.name) && file.size > 1000 && (await startsWith(file, "\x05\0\0\0"));
}

/** Tells whether a file, whatever its name, has a replay's first number and exactly the size that its header gives. */
export async function isWholeReplay(file: File): Promise<boolean> {
  const head = new DataView(await file.slice(0, 12).arrayBuffer());
  const [version, frames = 0, nameBytes = 0] =
    head.byteLength < 12 ? [] : [0, 4, 8].map((at) => head.getInt32(at, true));
  return version === 5 && file.size === 36 + nameBytes + 109 * (frames + 1);
}

/** Reads a file now, since a game may write over it before it is published. */
export async function copyOf(file: File, name: string): Promise<File> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} could not be read. It may have been changing, so drop it again.`);
  });
  return new File([bytes], name);
}

async function mayBeKnown(path: string, file: File): Promise<boolean> {
  // Other games name their saves .sav too, but a GameCube's is whole blocks and a short header.
  return (
    /\.(c2m|gci|gcs|mci|zip)$|\/(map\.dat|MemoryCard[^/]*\.raw)$/i.test(path) ||
    (/\.sav$/i.test(path) && [0x40, 0xc0].includes(file.size % 0x2000)) ||
    (/\.dat$/i.test(path) && (await startsWith(file, "hoix"))) ||
    mayBeReplay(file)
  );
}

/**
 * Returns the files to send: each loose file, each map's folder as a zip, and from other folders only what can be a replay,
 * a map or a save.
 */
export async function worthSending(found: Found[]): Promise<File[]> {
  const sorted = [...found].sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  const maps = new Map<string, Found[]>();
  for (const { path, file } of sorted) {
    if (/\/map\.dat$/i.test(path) && !/\/text\/([^/]+\/)?map\.dat$/i.test(path) && (await startsWith(file, "hoix"))) {
      maps.set(path.slice(0, -"map.dat".length), []);
    }
  }
  const folders = [...maps.keys()].sort((a, b) => b.length - a.length);
  const files: File[] = [];
  for (const { file } of found.filter(({ path }) => !path.includes("/"))) {
    files.push(file.size > MAX_COPIED_BYTES ? file : await copyOf(file, file.name));
  }
  for (const { path, file } of sorted.filter((item) => item.path.includes("/"))) {
    const folder = folders.find((start) => path.startsWith(start));
    if (folder !== undefined) {
      maps.get(folder)?.push({ path: path.slice(folder.lastIndexOf("/", folder.length - 2) + 1), file });
    } else if (await mayBeKnown(path, file)) {
      files.push(await copyOf(file, path));
    }
  }
  for (const [folder, inside] of maps) {
    files.push(await zipOf(`${folder.replace(/(\/currentusermap)?\/$/i, "")}.zip`, inside));
  }
  return files;
}

/** Returns the one file that a tool takes. A folder, or several files, become a zip. */
export async function asOneFile(found: Found[]): Promise<File | undefined> {
  const [first] = found;
  return !first || (found.length === 1 && !first.path.includes("/"))
    ? first?.file
    : zipOf(`${first.path.includes("/") ? first.path.split("/")[0] : "map"}.zip`, found);
}

/** Takes drops of files on an element, and marks `shown` while some are over it. */
export function onDrop(target: GlobalEventHandlers, shown: Element, take: (found: Promise<Found[]>) => void): void {
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      shown.classList.add("dragging");
    }
  });
  target.addEventListener("dragleave", () => shown.classList.remove("dragging"));
  target.addEventListener("drop", (event) => {
    shown.classList.remove("dragging");
    if (event.dataTransfer?.files.length && !event.defaultPrevented) {
      event.preventDefault();
      take(dropped(event.dataTransfer));
    }
  });
}
