/** Game coordinates, in metres: +x is the rider's right, +y is down and +z is downhill. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export type GateKind = "start" | "checkpoint-1" | "checkpoint-2" | "finish";

export interface Gate {
  kind: GateKind;
  centre: Point;
  normal: Point;
  radius: number;
  /** Without one, the centre's y means nothing. */
  hasHeight: boolean;
  /** The frame at which this run passed it, if this is the crossing that counts. */
  crossedAt: number | null;
}

export interface Field {
  name: string;
  offset: number;
  type: "i32" | "f32" | "u8" | "u24";
}

const SCALES = { x: 1000, y: 1000, z: 1000, qx: 2000, qy: 2000, qz: 2000, qw: 2000, steer: 1000, flags: 1 };
type Column = keyof typeof SCALES;

/** The bits of the `flags` column. Forward is unknown unless one of its two bits is set. */
export const FLAG = { left: 1, right: 2, shift: 4, forwardOn: 8, forwardOff: 16, keysKnown: 32, airborne: 64 };

/** What the `playback` routes answer. */
export interface Playback {
  player: string;
  /** The board to race on. */
  track: string | null;
  timeMs: number | null;
  frames: number;
  /** The frames at which the timer starts and stops. */
  start: number | null;
  finish: number | null;
  joystick: boolean;
  takeOffs: number[];
  respawns: number[];
  /** They are numbered from the start gate. */
  flights: { number: number; takeOff: number; landing: number }[];
  /** They are inferred from the rider's poses. */
  jumps: { press: number; takeOff: number; trick: boolean }[];
  gates: Gate[];
  /** Where the frames are in the replay file. */
  layout: { firstFrame: number; frameBytes: number; fields: Field[] };
  /** Whole numbers, each the change since the frame before. */
  columns: Record<Column, number[]>;
}

/** These are the frames from the first up to, but not including, the second. */
export type Span = [from: number, to: number];

export const FRAME_MS = 10;
/** The first frame after the countdown. */
export const COUNTDOWN = 301;
/** A trick is shown until its flight ends, or for this many frames if the hop is too short to be a flight. */
const SHORTEST_FLIGHT = 30;

/** A run's frames. A frame may have a fraction, and one outside the recording reads as its nearest end. */
export class Recording {
  readonly about: Playback;
  readonly inferred: { jump: Span[]; trick: Span[] };
  private readonly values = new Map<Column, Float64Array>();

  constructor(about: Playback) {
    this.about = about;
    const landingAfter = (frame: number): number =>
      about.flights.find(({ takeOff, landing }) => takeOff < frame + SHORTEST_FLIGHT && frame < landing)?.landing ??
      frame + SHORTEST_FLIGHT;
    this.inferred = {
      jump: about.jumps.map(({ press, takeOff }) => [press, takeOff]),
      trick: about.jumps.filter(({ trick }) => trick).map(({ takeOff }) => [takeOff, landingAfter(takeOff)]),
    };
    for (const [column, scale] of Object.entries(SCALES) as [Column, number][]) {
      let sum = 0;
      const add = (change: number): number => {
        sum += change;
        return sum / scale;
      };
      this.values.set(column, Float64Array.from(about.columns[column], add));
    }
  }

  position(frame: number): Point {
    return { x: this.between("x", frame), y: this.between("y", frame), z: this.between("z", frame) };
  }

  /** The quaternion x, y, z, w, not quite of length 1. It turns +z to the board's nose and +y to its underside. */
  rotation(frame: number): [number, number, number, number] {
    return [this.between("qx", frame), this.between("qy", frame), this.between("qz", frame), this.between("qw", frame)];
  }

  /** A respawn's jump is no speed. */
  kilometresPerHour(frame: number): number {
    const now = Math.round(frame);
    if (this.about.respawns.some((respawn) => Math.abs(respawn - now) <= 1)) {
      return 0;
    }
    const from = this.position(now - 1);
    const to = this.position(now);
    return 360 * Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  }

  steer(frame: number): number {
    return this.at("steer", Math.round(frame));
  }

  has(flag: number, frame: number): boolean {
    return (this.at("flags", Math.round(frame)) & flag) !== 0;
  }

  private between(column: Column, frame: number): number {
    const whole = Math.floor(frame);
    const from = this.at(column, whole);
    return from + (frame - whole) * (this.at(column, whole + 1) - from);
  }

  private at(column: Column, frame: number): number {
    return this.values.get(column)?.[Math.max(0, Math.min(this.about.frames - 1, frame))] ?? 0;
  }
}
