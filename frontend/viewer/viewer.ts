import { find } from "../shared/dom";
import { type BoardRow, board, ground, storedRun } from "./api";
import { connectCauses } from "./causes";
import { connectCharts } from "./charts";
import { connectControls } from "./controls";
import { type Attempt, connectGhosts } from "./ghosts";
import { connectInspector } from "./inspector";
import type { Moment } from "./moment";
import { connectOverlay } from "./overlay";
import { Playhead } from "./playhead";
import { Race } from "./race";
import type { Racer } from "./racer";
import { FRAME_MS } from "./recording";
import { FlatStage } from "./stage/flat";
import { openStage } from "./stage/open";
import type { OnPick, Pin } from "./stage/stage";
import { reason } from "./wording";

export interface Viewing {
  lead: Racer;
  /** The run races on the board of this category. */
  category: string | undefined;
  /** Reads the replay's own bytes. */
  original: () => Promise<Blob>;
  moment: Moment;
  attempts?: Attempt[];
  /** The rider's own best is given outright, or else is the row of the board that has this name. */
  best?: number | string;
  rider?: string;
  closed: AbortSignal;
}

/**
 * Puts the page's viewer template into the host: the player first, in place of the still picture, and the study of
 * the run further down, before the host's details.
 */
export async function openViewer(host: HTMLElement, viewing: Viewing): Promise<{ race: Race; playhead: Playhead }> {
  const { lead, original, moment, closed } = viewing;
  const parts = document.importNode(find(document, "[data-viewer-template]", HTMLTemplateElement).content, true);
  const player = find(parts, ".run-player", HTMLElement);
  const study = find(parts, ".run-study", HTMLElement);
  const race = new Race(lead);
  const playhead = new Playhead(lead.first, lead.about.frames - 1);
  const snow = ground(lead.about.track);
  const rows = await gatherGhosts(race, viewing, find(study, "[data-ghost-problem]", HTMLElement));
  playhead.seek(lead.first + (moment.timerMs ?? 0) / FRAME_MS);

  const lineUpAt: OnPick = (spot) => {
    race.lineUp(race.course.metresAt(spot.z));
    playhead.seek(race.course.frameAt(lead, race.levelAt));
  };

  closed.throwIfAborted();
  host.classList.add("watching");
  host.prepend(player);
  host.insertBefore(study, host.querySelector(":scope > details"));
  closed.addEventListener("abort", () => {
    playhead.pause();
    player.remove();
    study.remove();
    host.classList.remove("watching");
  });
  const stage = await openStage(find(player, ".scene", HTMLElement), await snow, lineUpAt);
  if (closed.aborted) {
    stage.dispose();
    throw closed.reason;
  }
  const overview = new FlatStage(find(study, "[data-overview]", HTMLElement), lineUpAt, "overview");
  const stages = [stage, overview];
  const landings = lead.about.flights
    .filter(({ landing }) => landing <= lead.last)
    .map(
      ({ number, landing }): Pin => ({
        kind: "landing",
        text: `Landing ${number}`,
        short: `${number}`,
        frame: landing,
      }),
    );
  let staged: unknown;
  for (const each of stages) {
    closed.addEventListener("abort", () => each.dispose());
    each.setPins(landings);
    playhead.watch((frame) => each.show(race.frames(frame), race.company));
  }
  race.watch(() => {
    const riders = race.entrants.map(({ racer, colour }) => ({
      recording: racer.recording,
      name: race.nameOf(racer),
      colour,
    }));
    for (const each of stages) {
      if (staged !== race.entrants) {
        each.setRiders(riders);
      }
      each.show(race.frames(playhead.frame), race.company);
    }
    staged = race.entrants;
  });
  connectControls(player, playhead, lead, stage);
  connectOverlay(player, playhead, race);
  // Many people ride under the game's default name, so a time under it is nobody's personal best.
  const best = viewing.best ?? rows.find(({ player }) => player === viewing.rider && !/^supreme$/i.test(player))?.runId;
  connectGhosts(study, race, { board: rows, attempts: viewing.attempts ?? [], best });
  connectCharts(study, playhead, race, closed);
  connectCauses(study, race, {
    mark(pins) {
      for (const each of stages) {
        each.setPins([...pins, ...landings]);
      }
    },
    playFrom(metres) {
      race.lineUp(metres);
      playhead.playFrom(race.course.frameAt(lead, metres));
      player.scrollIntoView({ block: "nearest" });
      find(player, "[data-play]", HTMLElement).focus({ preventScroll: true });
    },
  });
  connectInspector(find(study, "[data-inspector]", HTMLDetailsElement), playhead, lead.about, original);
  for (const part of [player, study]) {
    part.inert = false;
    // A dropped replay's viewer is inside the form that Enter would publish.
    part.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
        event.preventDefault();
      }
    });
  }
  return { race, playhead };
}

/** Adds the link's ghosts, or else the best other run, and returns the board. The run plays even if they fail. */
async function gatherGhosts(race: Race, { moment, category }: Viewing, problem: HTMLElement): Promise<BoardRow[]> {
  const { track } = race;
  const report = (error: unknown): void => problem.append(`${reason(error)} `);
  const rows =
    (track === null ? undefined : await board(track, race.lead.about.timeMs ?? 0, category).catch(report)) ?? [];
  const best = rows.find(({ runId }) => !race.find(runId));
  for (const id of moment.ghosts?.slice(0, 3) ?? (best ? [best.runId] : [])) {
    await storedRun(id)
      .then((ghost) => race.add(ghost))
      .catch(report);
  }
  race.compareWith(race.find(moment.rival));
  race.lineUp(Math.max(0, Math.min(race.course.length, moment.levelAt ?? 0)));
  return rows;
}
