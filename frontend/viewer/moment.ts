import { typedTime } from "../shared/typed-time";
import type { Playhead } from "./playhead";
import type { Race } from "./race";
import { FRAME_MS } from "./recording";

/** What a link to a moment holds. A part that is missing or makes no sense is undefined. */
export interface Moment {
  timerMs: number | undefined;
  ghosts: number[] | undefined;
  rival: number | undefined;
  levelAt: number | undefined;
}

export function readMoment(query: string): Moment {
  const parts = new URLSearchParams(query);
  const number = (name: string): number | undefined => {
    const value = Number.parseFloat(parts.get(name) ?? "");
    return Number.isFinite(value) ? value : undefined;
  };
  const ghosts = parts.get("ghosts")?.split(",");
  return {
    timerMs: typedTime(parts.get("t") ?? ""),
    ghosts: ghosts?.filter((id) => /^\d{1,15}$/.test(id)).map(Number),
    rival: number("vs"),
    levelAt: number("level"),
  };
}

export function linkToMoment(race: Race, playhead: Playhead): string {
  const seconds = ((playhead.frame - race.lead.first) * FRAME_MS) / 1000;
  const parts = [`t=${seconds.toFixed(2)}`, `ghosts=${race.ghosts.map(({ racer }) => racer.id).join(",")}`];
  if (race.rival !== race.ghosts[0]) {
    parts.push(`vs=${race.rival?.racer.id}`);
  }
  if (race.levelAt > 0) {
    parts.push(`level=${race.levelAt.toFixed(2)}`);
  }
  return `${location.origin}${location.pathname}?${parts.join("&")}`;
}
