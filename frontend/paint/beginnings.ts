// A work begins as open sea, as a picture or as a map.
import { ask, fileOf, formOf, type LibraryMap, type OnWait, preview } from "./requests";
import { canvasOf, type Original, png, SQUASH, type Work } from "./sheet";
import { newKey } from "./shelf";

const MAX_FILE_BYTES = 64 << 20;
const MAX_PIXELS = 64_000_000;
/** A picture is kept at this many pixels each way for a cell, so that the site has some to vote among. */
const PIXELS_A_CELL = 3;

export function openSea(width: number, height: number, name = "My map"): Work {
  const cells = new Uint16Array(width * height);
  return { key: newKey(), savedAt: 0, name, seed: "0", mirror: "none", width, height, cells, undo: [], redo: [] };
}

/** @param side gives a picture's map the area of a square with that many cells a side */
export async function fromFile(file: File, side: number, onWait: OnWait): Promise<Work> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error("That file is larger than 64 MiB, which is too large to paint on.");
  }
  const name = file.name.replace(/\.\w+$/, "").slice(0, 60);
  const image = await imageOf(file).catch(() => undefined);
  if (image) {
    return fromPicture(image, side, name);
  }
  if (file.type.startsWith("image/")) {
    throw new Error("This browser cannot open that picture. Save it as a PNG or a JPEG, and try again.");
  }
  const original = { fileName: file.name, bytes: await file.arrayBuffer() };
  const brushes = await ask("/api/v1/map-tools/picture", onWait, async () => formOf({ file: fileOf(original) }));
  // A preview of no strokes tells the map's size.
  const size = await preview(onWait, async () =>
    formOf({ file: await png(canvasOf(1, 1)), original: fileOf(original) }),
  );
  return fromMap(original, size, brushes, name);
}

/** The work keeps the map's file, so that it outlasts a new revision of the map, or its deletion. */
export async function fromLibrary(id: number, map: LibraryMap, onWait: OnWait): Promise<Work> {
  const current = map.revisions.find(({ number }) => number === map.revision);
  if (!current) {
    throw new Error("That map has no file.");
  }
  const bytes = await (await ask(current.fileUrl, onWait)).arrayBuffer();
  const original = { fileName: current.fileName, bytes, library: { id, revision: map.revision } };
  return fromMap(original, map, await ask(`/api/v1/maps/${id}/brushes.png`, onWait), map.title);
}

async function fromMap(
  original: Original,
  { width, height }: { width: number; height: number },
  brushes: Response,
  name: string,
): Promise<Work> {
  const base = scaled(await imageOf(await brushes.blob()), width, height);
  return { ...openSea(width, height, name), base, original };
}

function fromPicture(image: HTMLImageElement, side: number, name: string): Work {
  const { naturalWidth: across, naturalHeight: down } = image;
  if (across * down > MAX_PIXELS) {
    throw new Error(`That picture has ${across} × ${down} pixels. Scale it down to at most 64 million, and try again.`);
  }
  const stretch = Math.sqrt(SQUASH * (across / down || 1));
  if (stretch > 3 || stretch < 1 / 3) {
    throw new Error(`That picture has ${across} × ${down} pixels, which is too narrow for a map.`);
  }
  const [width, height] = [Math.round(side * stretch), Math.round(side / stretch)];
  return { ...openSea(width, height, name), base: scaled(image, PIXELS_A_CELL * width, PIXELS_A_CELL * height) };
}

function scaled(image: HTMLImageElement, width: number, height: number): ImageData {
  const context = canvasOf(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** A browser knows a loaded picture's size before it decodes it. The site's content policy allows only a data address. */
function imageOf(file: Blob): Promise<HTMLImageElement> {
  return new Promise((done, fail) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => fail(new Error("The picture could not be read."));
    reader.onload = () => {
      image.src = String(reader.result);
    };
    image.onload = () => done(image);
    reader.readAsDataURL(file);
  });
}
