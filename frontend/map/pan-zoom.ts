/** A place on the picture, from 0 to 1 across and down. */
export interface Spot {
  x: number;
  y: number;
}

/** Follows a press that draws on the picture, where it would otherwise move it. */
export interface Drag {
  move(spot: Spot): void;
  end(): void;
  cancel(): void;
}

const MAX_ZOOM = 32;
/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 5;
/** A finger that has moved less than this many pixels when a second one lands was the start of a pinch. */
const PINCH_SLACK = 30;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Moves and magnifies a picture inside its frame, by mouse, touch and keyboard. */
export class PanZoom {
  zoom = 1;
  /** The picture's top left corner, as a share of the frame. */
  private corner: Spot = { x: 0, y: 0 };
  private readonly pointers = new Map<number, PointerEvent>();
  private travelled = 0;
  private drawing: Drag | undefined;

  /** @param onDraw may take a press for drawing. Two fingers, and the mouse's other buttons, still move the picture */
  constructor(
    private readonly frame: HTMLElement,
    private readonly picture: HTMLElement,
    private readonly onPick: (spot: Spot) => void,
    private readonly onMove: () => void,
    private readonly onDraw?: (spot: Spot) => Drag | undefined,
  ) {
    frame.tabIndex = 0;
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.drag(event));
    frame.addEventListener("pointerup", (event) => this.release(event));
    frame.addEventListener("pointercancel", (event) => this.release(event));
    frame.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.key(event));
  }

  zoomBy(factor: number, around: Spot = { x: 0.5, y: 0.5 }): void {
    const fixed = this.onPicture(around);
    this.zoom = Math.min(MAX_ZOOM, Math.max(1, this.zoom * factor));
    this.moveTo(around.x - fixed.x * this.zoom, around.y - fixed.y * this.zoom);
  }

  /** Brings a spot of the picture as near to the middle of the frame as it can come. */
  show(spot: Spot, zoom: number): void {
    this.zoom = zoom;
    this.moveTo(0.5 - spot.x * zoom, 0.5 - spot.y * zoom);
  }

  /** Where a pointer is on the picture. */
  under(event: MouseEvent): Spot {
    return this.onPicture(this.spotOf(event));
  }

  /** Where a spot of the picture is in the frame. */
  inFrame(spot: Spot): Spot {
    return { x: this.corner.x + spot.x * this.zoom, y: this.corner.y + spot.y * this.zoom };
  }

  private onPicture(spot: Spot): Spot {
    return { x: (spot.x - this.corner.x) / this.zoom, y: (spot.y - this.corner.y) / this.zoom };
  }

  private moveTo(x: number, y: number): void {
    const within = (value: number) => Math.min(0, Math.max(1 - this.zoom, value));
    this.corner = { x: within(x), y: within(y) };
    this.picture.style.transform = `translate(${100 * this.corner.x}%, ${100 * this.corner.y}%) scale(${this.zoom})`;
    this.frame.classList.toggle("zoomed", this.zoom > 1);
    this.onMove();
  }

  private spotOf(event: MouseEvent): Spot {
    const box = this.frame.getBoundingClientRect();
    return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0 && !this.onDraw) {
      return;
    }
    // A hand rests on the screen while its pen draws, and may have come down first.
    if ([...this.pointers.values()].some((pointer) => pointer.pointerType === "pen")) {
      return;
    }
    if (event.pointerType === "pen") {
      this.pointers.clear();
    }
    this.stopDrawing(this.travelled >= PINCH_SLACK);
    this.frame.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    const isPlain = this.pointers.size === 1 && event.button === 0;
    this.travelled = isPlain ? 0 : CLICK_SLACK;
    this.drawing = isPlain ? this.onDraw?.(this.under(event)) : undefined;
  }

  private stopDrawing(keeps: boolean): void {
    this.drawing?.[keeps ? "end" : "cancel"]();
    this.drawing = undefined;
  }

  private drag(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) {
      return;
    }
    const other = [...this.pointers.values()].find((pointer) => pointer.pointerId !== event.pointerId);
    this.pointers.set(event.pointerId, event);
    this.travelled += distance(before, event);
    if (this.drawing) {
      this.drawing.move(this.under(event));
      return;
    }
    const [from, to] = [this.spotOf(before), this.spotOf(event)];
    if (other) {
      const still = this.spotOf(other);
      const around = { x: (from.x + still.x) / 2, y: (from.y + still.y) / 2 };
      this.zoomBy(Math.max(1, distance(other, event)) / Math.max(1, distance(other, before)), around);
    }
    // The point between two fingers moves half as far as one of them.
    const share = other ? 0.5 : 1;
    this.moveTo(this.corner.x + share * (to.x - from.x), this.corner.y + share * (to.y - from.y));
  }

  private release(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) {
      return;
    }
    const lifted = event.type === "pointerup";
    if (this.drawing) {
      this.stopDrawing(lifted);
    } else if (lifted && this.travelled < CLICK_SLACK) {
      this.onPick(this.under(event));
    }
  }

  /** With the whole map in view, scrolling down goes on to scroll the page. */
  private scroll(event: WheelEvent): void {
    if (this.zoom > 1 || event.deltaY < 0) {
      event.preventDefault();
      this.zoomBy(
        1.25 ** -Math.max(-1, Math.min(1, event.deltaY / (event.deltaMode === 0 ? 50 : 1))),
        this.spotOf(event),
      );
    }
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (arrow) {
      this.moveTo(this.corner.x + 0.1 * arrow[0], this.corner.y + 0.1 * arrow[1]);
    } else if (["+", "=", "-"].includes(event.key)) {
      this.zoomBy(event.key === "-" ? 0.5 : 2);
    } else if (event.key === "Enter") {
      this.onPick(this.onPicture({ x: 0.5, y: 0.5 }));
    } else {
      return;
    }
    event.preventDefault();
  }
}

function distance(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
