import { FRAME_MS } from "./recording";

/** A `jump` is anything but time passing: a seek, a pause, a start or another speed. */
type Listener = (frame: number, jump: boolean) => void;

/** A hidden tab draws nothing, and should not skip ahead when it is shown again. */
const LONGEST_STEP_MS = 1000;

/** The frame of the watched run that everything shows. It has a fraction only while playing. */
export class Playhead {
  frame: number;
  playing = false;
  speed = 1;
  readonly end: number;
  private readonly home: number;
  private readonly listeners: Listener[] = [];
  private request = 0;

  /** Playing begins at `home`, and begins there again after the end. */
  constructor(home: number, end: number) {
    this.frame = home;
    this.home = home;
    this.end = end;
  }

  /** Calls the listener now, and after each change. */
  watch(listener: Listener): void {
    this.listeners.push(listener);
    listener(this.frame, true);
  }

  seek(frame: number): void {
    this.frame = Math.max(0, Math.min(this.end, Math.round(frame)));
    this.tell(true);
  }

  step(frames: number): void {
    this.pause();
    this.seek(this.frame + frames);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.tell(true);
  }

  toggle(): void {
    if (this.playing) {
      this.pause();
    } else {
      this.playFrom(this.frame < this.end ? this.frame : this.home);
    }
  }

  playFrom(frame: number): void {
    cancelAnimationFrame(this.request);
    this.playing = true;
    this.seek(frame);
    this.advanceFrom(performance.now());
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.seek(this.frame);
  }

  private advanceFrom(before: number): void {
    this.request = requestAnimationFrame((now) => {
      this.frame += (Math.max(0, Math.min(LONGEST_STEP_MS, now - before)) * this.speed) / FRAME_MS;
      if (this.frame >= this.end) {
        this.pause();
      } else {
        this.advanceFrom(now);
        this.tell(false);
      }
    });
  }

  private tell(jump: boolean): void {
    for (const listener of this.listeners) {
      listener(this.frame, jump);
    }
  }
}
