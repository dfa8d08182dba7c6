import { Course } from "./course";
import type { Racer } from "./racer";

/** One for each run that can race. They stand out from snow, by day and by night. */
const COLOURS = ["#2680eb", "#e8830c", "#14a06a", "#c04fd8"] as const;

export interface Entrant {
  racer: Racer;
  colour: string;
}

/** The watched run, its ghosts, and where they are level with each other. */
export class Race {
  readonly lead: Racer;
  readonly course: Course;
  /** The watched run comes first. */
  entrants: Entrant[];
  /** The ghost that gaps are measured against. */
  rival: Entrant | undefined;
  /** The metres downhill at which all are level. */
  levelAt = 0;
  private readonly listeners: (() => void)[] = [];

  constructor(lead: Racer) {
    this.lead = lead;
    this.course = new Course(lead);
    this.entrants = [{ racer: lead, colour: COLOURS[0] }];
  }

  get ghosts(): Entrant[] {
    return this.entrants.slice(1);
  }

  /** Where its ghosts come from. A ride that never reached the start gate has no timer to race by. */
  get track(): string | null {
    return this.lead.about.start === null ? null : this.lead.about.track;
  }

  /** This is the rival's place among the entrants, while the two are lined up somewhere to be watched together. */
  get company(): number | undefined {
    return this.rival && this.levelAt > 0 ? this.entrants.indexOf(this.rival) : undefined;
  }

  get full(): boolean {
    return this.entrants.length === COLOURS.length;
  }

  /** Finds a stored run by its number, or a dropped replay by its key. */
  find(which: number | string | null | undefined): Entrant | undefined {
    return which === null || which === undefined
      ? undefined
      : this.entrants.find(({ racer }) => racer.id === which || racer.dropped?.key === which);
  }

  /** Runs of one rider are told apart by their results. */
  nameOf(racer: Racer): string {
    const shared = this.entrants.some((other) => other.racer !== racer && other.racer.name === racer.name);
    return shared ? `${racer.name} ${racer.result}` : racer.name;
  }

  /** Calls the listener now, and after each change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  add(racer: Racer): void {
    const colour = COLOURS.find((free) => this.entrants.every((entrant) => entrant.colour !== free));
    if (colour === undefined) {
      throw new Error("Four runs are racing already. Remove one first.");
    }
    if (this.find(racer.id)) {
      throw new Error(`Run ${racer.id} is racing already.`);
    }
    if (this.find(racer.dropped?.key)) {
      throw new Error("That attempt is racing already.");
    }
    if (racer.about.track !== this.track) {
      throw new Error(`${racer.id === null ? "That attempt" : `Run ${racer.id}`} is on another track.`);
    }
    this.entrants = [...this.entrants, { racer, colour }];
    this.compareWith(this.rival);
  }

  remove(ghost: Entrant): void {
    this.entrants = this.entrants.filter((entrant) => entrant !== ghost);
    this.compareWith(this.rival);
  }

  /** Falls back on the first ghost. */
  compareWith(ghost: Entrant | undefined): void {
    this.rival = ghost && this.ghosts.includes(ghost) ? ghost : this.ghosts[0];
    this.changed();
  }

  lineUp(metres: number): void {
    this.levelAt = metres;
    this.changed();
  }

  /** Each entrant's frame, when the watched run is at this one. */
  frames(frame: number): number[] {
    const sinceLevel = frame - this.course.frameAt(this.lead, this.levelAt);
    return this.entrants.map(({ racer }) => this.course.frameAt(racer, this.levelAt) + sinceLevel);
  }

  private changed(): void {
    for (const listener of this.listeners) {
      listener();
    }
  }
}
