import { COUNTDOWN, FRAME_MS, type Playback, Recording } from "./recording";
import { clock, metres } from "./wording";

/** A run, measured against its timer and against the way downhill. */
export class Racer {
  readonly about: Playback;
  readonly recording: Recording;
  /** Null for a replay that is not stored. */
  readonly id: number | null;
  /** A dropped replay has its file, and a key that tells it from the others of its table. */
  readonly dropped: { key: string; file: Blob } | undefined;
  /** The frames between which it races. One that never reached the start gate races from the countdown. */
  readonly first: number;
  readonly last: number;
  /** The greatest z so far, for each of those frames. */
  private readonly furthest: Float64Array;

  constructor(about: Playback, id: number | null, dropped?: Racer["dropped"]) {
    this.dropped = dropped;
    this.about = about;
    this.recording = new Recording(about);
    this.id = id;
    this.last = about.finish ?? about.frames - 1;
    this.first = about.start ?? Math.min(COUNTDOWN, this.last);
    let greatest = -Infinity;
    this.furthest = Float64Array.from({ length: this.last - this.first + 1 }, (_, index) => {
      greatest = Math.max(greatest, this.recording.position(this.first + index).z);
      return greatest;
    });
  }

  get name(): string {
    return this.about.player || "Nameless";
  }

  /** Its time, or how far it got. */
  get result(): string {
    const { timeMs } = this.about;
    return timeMs === null
      ? `unfinished, ${metres(this.furthestBy(this.last) - this.furthestBy(this.first))}`
      : clock(timeMs);
  }

  /** What its timer shows, in milliseconds. */
  timer(frame: number): number {
    return FRAME_MS * (Math.max(this.first, Math.min(this.last, frame)) - this.first);
  }

  furthestBy(frame: number): number {
    return this.furthest[Math.round(this.timer(frame) / FRAME_MS)] ?? 0;
  }

  /** The frame, with a fraction, at which it first reached z. If it never did, its last. */
  reached(z: number): number {
    let low = 0;
    let high = this.furthest.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.furthest[middle] ?? z) < z) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    const before = this.furthest[low - 1];
    const after = this.furthest[low];
    if (after === undefined) {
      return this.last;
    }
    return before === undefined ? this.first : this.first + low - (after - z) / (after - before);
  }
}
