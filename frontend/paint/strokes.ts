import type { Drag, Spot } from "../map/pan-zoom";
import { HEIGHT, heightOf, type Sheet, SQUASH, START, withHeight } from "./sheet";

/** One stroke raises or lowers the ground under the middle of the brush by this much, of 255. */
const LIFT = 24;
/** A fill takes colours that are at most this far apart in RGB as one, since a photograph or a JPEG has no flat colour. */
const NEAR = 32;

/** Each way of mirroring lists its copies, by whether they are flipped across and down. */
const MIRRORS: Record<string, [boolean, boolean][]> = {
  turn: [[true, true]],
  across: [[true, false]],
  down: [[false, true]],
  four: [
    [true, false],
    [false, true],
    [true, true],
  ],
};

export interface Settings {
  tool: string;
  /** This counts from 1 in the palette. */
  brush: number;
  /** This is the brush's width in cells. */
  size: number;
  mirror: string;
  /** A press within this many cells' widths of a start takes hold of it. */
  reach: number;
}

/** Changes a sheet's cells from a press until its release. */
export class Stroke implements Drag {
  private readonly cells: Uint16Array;
  private readonly width: number;
  private readonly height: number;
  private readonly before: Uint16Array;
  /** This has the most that the brush has pressed on each cell, so that going over a cell twice does no more than once. */
  private readonly pressed: Float32Array;
  private readonly held: number | undefined;
  private readonly first: Spot;
  private last: Spot;
  private hasMoved = false;

  /** @param ground has the heights of the latest preview */
  constructor(
    private readonly sheet: Sheet,
    private readonly settings: Settings,
    private readonly ground: Uint8Array | undefined,
    spot: Spot,
    private readonly onChange: (isOver: boolean) => void,
  ) {
    ({ cells: this.cells, width: this.width, height: this.height } = sheet.work);
    this.before = this.cells.slice();
    this.pressed = new Float32Array(this.cells.length);
    this.first = this.last = this.onPlane(spot);
    const away = (at: number) => distance(this.middleOf(at), this.first);
    [this.held] = (settings.tool === "start" ? sheet.starts() : [])
      .filter((at) => away(at) <= settings.reach)
      .sort((a, b) => away(a) - away(b));
    if (settings.tool === "fill") {
      this.fill(this.cellAt(this.first));
    }
    this.move(spot);
  }

  move(spot: Spot): void {
    const to = this.onPlane(spot);
    this.hasMoved ||= distance(this.first, to) > this.settings.reach / 3;
    if (this.settings.tool === "start") {
      this.putStart(this.held === undefined || this.hasMoved ? this.cellAt(to) : this.held);
    } else if (this.settings.tool !== "fill") {
      this.sweep(this.last, to);
    }
    this.last = to;
    this.onChange(false);
  }

  end(): void {
    if (this.held !== undefined && !this.hasMoved) {
      this.putStart(undefined);
    }
    this.sheet.commit(this.before);
    this.onChange(true);
  }

  cancel(): void {
    this.cells.set(this.before);
    this.onChange(true);
  }

  /** The plane measures in cells' widths both ways, so a circle on it is round on the screen. */
  private onPlane(spot: Spot): Spot {
    return { x: spot.x * this.width, y: spot.y * this.height * SQUASH };
  }

  private middleOf(at: number): Spot {
    return { x: (at % this.width) + 0.5, y: (Math.floor(at / this.width) + 0.5) * SQUASH };
  }

  private cellAt({ x, y }: Spot): number {
    return within(Math.floor(y / SQUASH), this.height - 1) * this.width + within(Math.floor(x), this.width - 1);
  }

  /** Returns a cell and its mirror images. */
  private images(at: number): number[] {
    const [x, y] = [at % this.width, Math.floor(at / this.width)];
    const copies = (MIRRORS[this.settings.mirror] ?? []).map(
      ([across, down]) => (down ? this.height - 1 - y : y) * this.width + (across ? this.width - 1 - x : x),
    );
    return [at, ...copies];
  }

  private sweep(from: Spot, to: Spot): void {
    const radius = Math.max(0.6, this.settings.size / 2); // The smallest still reaches a cell's middle from its corner.
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const corner = this.cellAt({ x: Math.min(from.x, to.x) - radius, y: Math.min(from.y, to.y) - radius });
    const end = this.cellAt({ x: Math.max(from.x, to.x) + radius, y: Math.max(from.y, to.y) + radius });
    const columns = (end % this.width) - (corner % this.width);
    for (let row = corner; row <= end; row += this.width) {
      for (let at = row; at <= row + columns; at++) {
        const { x, y } = this.middleOf(at);
        const along = within(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 1);
        const out = Math.hypot(x - from.x - along * dx, y - from.y - along * dy) / radius;
        if (out < 1) {
          for (const image of this.images(at)) {
            this.press(image, (1 + Math.cos(Math.PI * out)) / 2);
          }
        }
      }
    }
  }

  private press(at: number, weight: number): void {
    if (weight <= (this.pressed[at] ?? 0)) {
      return;
    }
    this.pressed[at] = weight;
    const { tool, brush } = this.settings;
    const cell = this.before[at] ?? 0;
    if (tool === "brush" || tool === "fill" || tool === "erase") {
      this.cells[at] = tool === "erase" ? 0 : (cell & START) | brush;
      return;
    }
    const old = this.heightAt(at);
    const change = tool === "smooth" ? this.meanAround(at) - old : tool === "raise" ? LIFT : -LIFT;
    const height = within(Math.round(old + weight * change), 255);
    this.cells[at] = height === old ? cell : withHeight(cell, height);
  }

  private heightAt(at: number): number {
    const cell = this.before[at] ?? 0;
    return cell & HEIGHT ? heightOf(cell) : (this.ground?.[at] ?? 0);
  }

  private meanAround(at: number): number {
    const { x, y } = this.middleOf(at);
    let sum = 0;
    for (let down = -2; down <= 2; down++) {
      for (let across = -1; across <= 1; across++) {
        sum += this.heightAt(this.cellAt({ x: x + across, y: y + down * SQUASH }));
      }
    }
    return sum / 15;
  }

  /** Each mirror image of the cell fills its own patch, which may have another shape. */
  private fill(cell: number): void {
    for (const origin of this.images(cell)) {
      const colour = this.sheet.colourAt(origin);
      const open = [origin];
      for (let at = open.pop(); at !== undefined; at = open.pop()) {
        if (this.pressed[at] === 0 && isNear(this.sheet.colourAt(at), colour)) {
          this.press(at, 1);
          const x = at % this.width;
          open.push(at - this.width, at + this.width, x > 0 ? at - 1 : at, x < this.width - 1 ? at + 1 : at);
        }
      }
    }
  }

  /** Takes the held start and its images away, and puts a start and its images on a cell, if one is given. */
  private putStart(cell: number | undefined): void {
    this.cells.set(this.before);
    for (const at of this.held === undefined ? [] : this.images(this.held)) {
      this.cells[at] = (this.cells[at] ?? 0) & ~START;
    }
    for (const at of cell === undefined ? [] : this.images(cell)) {
      this.cells[at] = (this.cells[at] ?? 0) | START;
    }
  }
}

function within(value: number, most: number): number {
  return Math.max(0, Math.min(most, value));
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isNear(a: number, b: number): boolean {
  const apart = (shift: number) => ((a >> shift) & 0xff) - ((b >> shift) & 0xff);
  return Math.hypot(apart(16), apart(8), apart(0)) <= NEAR;
}
