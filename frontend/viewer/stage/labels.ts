import { make } from "../../shared/dom";
import type { Pin } from "./stage";

const HEIGHT = 20;
/** A generous guess at a letter's width, which saves measuring text in every frame. */
const LETTER = 7.5;
/** A label stands at least this far from its pixel. */
const STEM = 6;
/** A landing's number is left out if it would stand further off than this, or than its own width. */
const LONGEST_LANDING_STEM = 30;

export interface Label {
  kind: Pin["kind"] | "rider" | "gate";
  text: string;
  colour?: string;
  onClick?: () => void;
  /** The pixel that it points at. */
  x: number;
  y: number;
}

/** A box on the picture, by its centre and half of its width and height. */
export interface Room {
  x: number;
  y: number;
  across: number;
  up: number;
}

/** Names over the canvas. None covers a rider or an earlier label: it moves up, or else down, or else is left out. */
export class Labels {
  private readonly layer = make("div", { className: "stage-labels", ariaHidden: "true" });
  private placed: { label: Label; room: Room }[] = [];

  constructor(canvas: HTMLCanvasElement) {
    canvas.after(this.layer);
  }

  show(labels: Label[], riders: Room[], width: number, height: number): void {
    this.placed = [];
    for (const label of labels.filter(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height)) {
      const across = Math.min(100, (label.colour ? 9 : 5) + (LETTER * label.text.length) / 2);
      const wanted = { x: Math.max(across, Math.min(width - across, label.x)), y: label.y, across, up: HEIGHT / 2 };
      const taken = [...riders, ...this.placed.map(({ room }) => room)];
      const longest = label.kind === "landing" ? Math.max(LONGEST_LANDING_STEM, 2 * across) : height;
      const room = [-1, 1]
        .map((way) => moveClear(wanted, way, taken))
        .find(({ y, up }) => y >= up && y <= height - up && Math.abs(y - label.y) - up <= longest);
      if (room) {
        this.placed.push({ label, room });
      }
    }
    this.layer.replaceChildren(...this.placed.map(({ label, room }) => tag(label, room, riders)));
  }

  /** Says whether a label took the click. The labels are made anew in every frame, so they cannot listen themselves. */
  click(x: number, y: number): boolean {
    const finger = { x, y, across: STEM, up: STEM };
    const [nearest] = this.placed
      .filter(({ label, room }) => label.onClick && overlap(room, finger))
      .sort((a, b) => Math.hypot(a.room.x - x, a.room.y - y) - Math.hypot(b.room.x - x, b.room.y - y));
    nearest?.label.onClick?.();
    return nearest !== undefined;
  }

  dispose(): void {
    this.layer.remove();
  }
}

function overlap(a: Room, b: Room): boolean {
  return Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.up + b.up;
}

/** @param way is -1 for up and 1 for down */
function moveClear(wanted: Room, way: number, taken: Room[]): Room {
  const room = { ...wanted, y: wanted.y + way * (STEM + wanted.up) };
  for (const other of taken.toSorted((a, b) => way * (a.y - b.y) - (a.up - b.up))) {
    if (overlap(room, other)) {
      room.y = other.y + way * (other.up + room.up);
    }
  }
  return room;
}

function tag({ kind, text, colour = "", y }: Label, room: Room, riders: Room[]): HTMLElement {
  const stem = { x: room.x, y: (y + room.y) / 2, across: 0, up: Math.abs(y - room.y) / 2 };
  const length = riders.some((rider) => overlap(stem, rider)) ? 0 : 2 * stem.up - room.up;
  const element = make("span", { className: kind }, make("bdi", {}, text));
  element.style.setProperty("--rider", colour);
  element.style.setProperty("--stem", `${length}px`);
  element.classList.toggle("below", room.y > y);
  element.style.translate = `${room.x}px ${room.y}px`;
  return element;
}
