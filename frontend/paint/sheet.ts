/** A cell is this much less high than wide on the screen. */
export const SQUASH = 38 / 68;

// A cell's number holds its brush, its height, and whether a start stands on it. The first two are stored plus one, so that
// zero means untouched.
export const BRUSH = 0x1f;
export const HEIGHT = 0x3fe0;
export const START = 0x4000;
export const heightOf = (cell: number): number => ((cell & HEIGHT) >> 5) - 1;
export const withHeight = (cell: number, height: number): number => (cell & ~HEIGHT) | ((height + 1) << 5);

const MAX_STEPS = 200;
/** The history is stored after every stroke, so it forgets its oldest steps once they hold this many cells. */
const MAX_REMEMBERED_CELLS = 1_500_000;

/** A step has the bits that a stroke flipped, so the same step both undoes and redoes it. */
interface Step {
  at: Uint32Array;
  flipped: Uint16Array;
}

/** This is the map that is painted onto. */
export interface Original {
  fileName: string;
  bytes: ArrayBuffer;
  library?: { id: number; revision: number };
}

/** A work is everything that the browser keeps of one painting. */
export interface Work {
  key: string;
  /** This changes whenever the work is stored, so that a tab notices when another has stored it. */
  savedAt: number;
  name: string;
  seed: string;
  /** This is how the latest stroke was mirrored, so that a fair map stays fair after a reload. */
  mirror: string;
  width: number;
  height: number;
  cells: Uint16Array;
  undo: Step[];
  redo: Step[];
  /** This lies under the strokes: the visitor's picture, or the original in the brushes' colours. Each cell is a square of it. */
  base?: ImageData;
  original?: Original;
}

/** Colours are 0xRRGGBB. */
export interface Palette {
  brushes: number[];
  sea: number;
  start: number;
}

/** Keeps a work's cells and their history, and draws them as the pictures that the site turns into a map. */
export class Sheet {
  constructor(
    readonly work: Work,
    private readonly palette: Palette,
  ) {}

  /** Returns the flat colour of a cell: that of its brush, or else of what lies under the strokes. */
  colourAt(at: number): number {
    const { cells, base, width } = this.work;
    const painted = this.palette.brushes[((cells[at] ?? 0) & BRUSH) - 1];
    if (painted !== undefined || !base) {
      return painted ?? this.palette.sea;
    }
    const scale = base.width / width;
    const middle = (cell: number) => Math.floor((cell + 0.5) * scale);
    const pixel = 4 * (middle(Math.floor(at / width)) * base.width + middle(at % width));
    const part = (index: number) => base.data[pixel + index] ?? 0;
    return part(3) < 128 ? this.palette.sea : (part(0) << 16) | (part(1) << 8) | part(2);
  }

  starts(): number[] {
    const starts: number[] = [];
    this.work.cells.forEach((cell, at) => {
      if (cell & START) {
        starts.push(at);
      }
    });
    return starts;
  }

  /** Makes one step of all that has changed since the cells were as given. */
  commit(before: Uint16Array): void {
    const { cells, undo } = this.work;
    const changed: number[] = [];
    cells.forEach((cell, at) => {
      if (cell !== before[at]) {
        changed.push(at);
      }
    });
    if (changed.length === 0) {
      return;
    }
    undo.push({
      at: Uint32Array.from(changed),
      flipped: Uint16Array.from(changed, (at) => (cells[at] ?? 0) ^ (before[at] ?? 0)),
    });
    this.work.redo = [];
    while (undo.length > MAX_STEPS || undo.reduce((sum, step) => sum + step.at.length, 0) > MAX_REMEMBERED_CELLS) {
      undo.shift();
    }
  }

  step(way: "undo" | "redo"): void {
    const { cells } = this.work;
    const step = this.work[way].pop();
    if (step) {
      step.at.forEach((at, index) => {
        cells[at] = (cells[at] ?? 0) ^ (step.flipped[index] ?? 0);
      });
      this.work[way === "undo" ? "redo" : "undo"].push(step);
    }
  }

  /** Draws the strokes over the visitor's picture, if there is one. Any other untouched cell is transparent. */
  picture(): Promise<Blob> {
    const { base, original } = this.work;
    const strokes = this.draw((cell) => (cell & START ? this.palette.start : this.palette.brushes[(cell & BRUSH) - 1]));
    if (!base || original) {
      return png(strokes);
    }
    const both = canvasOf(base.width, base.height);
    both.putImageData(base, 0, 0);
    both.drawImage(strokes.canvas, 0, 0, base.width, base.height);
    return png(both);
  }

  heights(): Promise<Blob> | undefined {
    return this.work.cells.some((cell) => cell & HEIGHT)
      ? png(this.draw((cell) => (cell & HEIGHT ? heightOf(cell) * 0x010101 : undefined)))
      : undefined;
  }

  private draw(colourOf: (cell: number) => number | undefined): CanvasRenderingContext2D {
    const { cells, width, height } = this.work;
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    cells.forEach((cell, at) => {
      const colour = colourOf(cell);
      if (colour !== undefined) {
        pixels.setUint32(4 * at, (colour << 8) | 0xff);
      }
    });
    const context = canvasOf(width, height);
    context.putImageData(image, 0, 0);
    return context;
  }
}

/** Returns a canvas that scales without blending, since a blend of two brushes may look like a third. */
export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) {
    throw new Error("This browser cannot draw a picture of that size.");
  }
  context.imageSmoothingEnabled = false;
  return context;
}

export function png({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  return new Promise((done, fail) =>
    canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error("This browser could not make the picture.")))),
  );
}
