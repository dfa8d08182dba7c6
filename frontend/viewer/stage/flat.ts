import { make } from "../../shared/dom";
import type { Point } from "../recording";
import { bounds, GATE_NAMES, nearestSpot } from "./course";
import { FlatPen } from "./flat-pen";
import { type Label, Labels } from "./labels";
import { type Palette, readPalette } from "./palette";
import { type Painter, Screen } from "./screen";
import type { Camera, OnPick, Pin, Rider, Stage } from "./stage";

/** Keeps a rider who never moved from being magnified without end. */
const MIN_METRES = 200;
const FOLLOW_METRES = 70;
const MARGIN = 30;
/** A board reaches this many pixels from its centre. */
const BOARD = 18;

/** The course from above. It is the overview beside the causes, and the main picture in browsers without WebGL. */
export class FlatStage implements Stage, Painter {
  private readonly canvas = make("canvas", { role: "img", ariaLabel: "The run, seen from above" });
  private readonly host: HTMLElement;
  private readonly onPick: OnPick;
  private readonly screen: Screen;
  private readonly labels: Labels;
  private palette: Palette;
  private pen: FlatPen | null = null;
  private riders: Rider[] = [];
  private frames: number[] = [];
  private pins: Pin[] = [];
  /** An overview shows the whole course, and has room for no names. */
  private camera: Camera | "overview";
  private box = bounds([]);

  constructor(host: HTMLElement, onPick: OnPick, camera: "follow" | "overview" = "follow") {
    this.camera = camera;
    this.host = host;
    this.onPick = onPick;
    this.palette = readPalette(host);
    this.screen = new Screen(host, this.canvas, this);
    this.labels = new Labels(this.canvas);
  }

  setRiders(riders: Rider[]): void {
    this.riders = riders;
    this.box = bounds(riders.map((rider) => rider.recording));
    this.screen.repaint();
  }

  setPins(pins: Pin[]): void {
    this.pins = pins;
    this.screen.repaint();
  }

  setCamera(camera: Camera): void {
    this.camera = camera;
    this.screen.repaint();
  }

  show(frames: number[]): void {
    this.frames = frames;
    this.screen.repaint();
  }

  dispose(): void {
    this.labels.dispose();
    this.screen.dispose();
  }

  changeTheme(): void {
    this.palette = readPalette(this.host);
    this.screen.repaint();
  }

  click(x: number, y: number): void {
    const { pen } = this;
    const lead = this.riders[0]?.recording;
    if (pen && lead && !this.labels.click(x, y)) {
      this.onPick(nearestSpot(lead, (spot) => Math.hypot(pen.x(spot) - x, pen.y(spot) - y)));
    }
  }

  paint(width: number, height: number): void {
    const context = this.canvas.getContext("2d");
    const lead = this.riders[0]?.recording;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    if (!context || !lead) {
      this.labels.show([], [], width, height);
      return;
    }
    context.scale(devicePixelRatio, devicePixelRatio);
    const view =
      this.camera === "follow"
        ? { centre: lead.position(this.frames[0] ?? 0), scale: Math.min(width, height) / FOLLOW_METRES }
        : this.wholeCourse(width, height);
    const pen = new FlatPen(context, this.palette, { ...view, width, height });
    this.pen = pen;
    pen.snow();
    pen.gates(lead.about.gates);
    const backToFront = [...this.riders.entries()].reverse();
    for (const [, rider] of backToFront) {
      pen.line(rider);
    }
    if (this.camera !== "overview") {
      pen.marks(lead);
    }
    for (const [index, rider] of backToFront) {
      pen.board(rider, this.frames[index] ?? 0);
    }
    const at = (point: Point) => ({ x: pen.x(point), y: pen.y(point) });
    const names = this.riders.map(
      ({ name, colour, recording }, index): Label => ({
        kind: "rider",
        text: name,
        colour,
        ...at(recording.position(this.frames[index] ?? 0)),
      }),
    );
    const gates = lead.about.gates.flatMap(({ kind, crossedAt }): Label[] =>
      crossedAt === null
        ? []
        : [{ kind: "gate", text: GATE_NAMES[kind], colour: this.palette.gates[kind], ...at(lead.position(crossedAt)) }],
    );
    const pins = this.pins.map(
      (pin): Label => ({
        ...pin,
        text: this.camera === "follow" ? pin.text : pin.short,
        ...at(lead.position(pin.frame)),
      }),
    );
    if (this.camera === "overview") {
      // Its pins keep still while the riders pass, so that they can be clicked.
      this.labels.show(pins, [], width, height);
    } else {
      const boards = names.map(({ x, y }) => ({ x, y, across: BOARD, up: BOARD }));
      this.labels.show([...names, ...gates, ...pins], boards, width, height);
    }
  }

  private wholeCourse(width: number, height: number): { centre: Point; scale: number } {
    const { min, max } = this.box;
    const fit = (pixels: number, metres: number): number =>
      Math.max(1, pixels - 2 * MARGIN) / Math.max(MIN_METRES, metres);
    return {
      centre: { x: (min.x + max.x) / 2, y: 0, z: (min.z + max.z) / 2 },
      scale: Math.min(fit(width, max.z - min.z), fit(height, max.x - min.x)),
    };
  }
}
