import type { Racer } from "./racer";

const STEP_METRES = 2;
const MAX_STEPS = 4000;

/** The way down, in metres from where the watched run's timer starts to the furthest that it gets. */
export class Course {
  readonly length: number;
  /** The places at which runs are compared. */
  readonly marks: number[];
  private readonly lead: Racer;
  private readonly top: number;

  constructor(lead: Racer) {
    this.lead = lead;
    this.top = lead.furthestBy(lead.first);
    this.length = Math.max(STEP_METRES, lead.furthestBy(lead.last) - this.top);
    const steps = Math.min(MAX_STEPS, Math.ceil(this.length / STEP_METRES));
    this.marks = Array.from({ length: steps + 1 }, (_, step) => (step / steps) * this.length);
  }

  metresAt(z: number): number {
    return Math.max(0, Math.min(this.length, z - this.top));
  }

  /** How far a run has come. */
  progress(frame: number, racer = this.lead): number {
    return this.metresAt(racer.furthestBy(frame));
  }

  /** Gates are wide and stand askew, so runs start and finish at different z. Both ends are pinned to the timer. */
  frameAt(racer: Racer, metres: number): number {
    if (metres <= 0) {
      return racer.first;
    }
    const bothFinish = this.lead.about.finish !== null && racer.about.finish !== null;
    return metres >= this.length && bothFinish ? racer.last : racer.reached(this.top + metres);
  }

  /** The milliseconds by which the watched run is behind. Where an unfinished rival ends, the gap stays as it was. */
  gap(rival: Racer, wanted: number): number {
    const metres = rival.about.finish === null ? Math.min(wanted, this.progress(rival.last, rival)) : wanted;
    return this.lead.timer(this.frameAt(this.lead, metres)) - rival.timer(this.frameAt(rival, metres));
  }

  checkpoints(): number[] {
    return this.lead.about.gates
      .flatMap(({ kind, crossedAt }) => (kind.startsWith("checkpoint") && crossedAt !== null ? [crossedAt] : []))
      .map((frame) => this.progress(frame));
  }
}
