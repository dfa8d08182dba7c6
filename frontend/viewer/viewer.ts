import { find } from "../shared/dom";
import { type BoardRow, board, ground, storedRun } from "./api";
import { connectCharts } from "./charts";
import { connectControls } from "./controls";
import { type Attempt, connectGhosts } from "./ghosts";
import { connectInspector } from "./inspector";
import { connectLosses } from "./losses";
import type { Moment } from "./moment";
import { connectOverlay } from "./overlay";
import { Playhead } from "./playhead";
import { Race } from "./race";
import type { Racer } from "./racer";
import { openStage } from "./stage/open";
import { reason } from "./wording";

export interface Viewing {
  lead: Racer;
  /** The run races on the board of this category. */
  category: string | undefined;
  /** Reads the replay's own bytes. */
  original: () => Promise<Blob>;
  moment: Moment;
  attempts?: Attempt[];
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
  playhead.seek(lead.first + (moment.framesFromStart ?? 0));

  function lineUp(metres: number): void {
    race.lineUp(metres);
    playhead.seek(race.course.frameAt(lead, metres));
  }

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
  const stage = await openStage(find(player, ".scene", HTMLElement), await snow, (spot) =>
    lineUp(race.course.metresAt(spot.z)),
  );
  if (closed.aborted) {
    stage.dispose();
    throw closed.reason;
  }
  closed.addEventListener("abort", () => stage.dispose());

  let staged: unknown;
  race.watch(() => {
    if (staged !== race.entrants) {
      staged = race.entrants;
      stage.setRiders(race.entrants.map(({ racer: { recording, name }, colour }) => ({ recording, name, colour })));
    }
    stage.show(race.frames(playhead.frame));
  });
  playhead.watch((frame) => stage.show(race.frames(frame)));
  connectControls(player, playhead, lead, stage);
  connectOverlay(player, playhead, race);
  connectGhosts(study, race, rows, viewing.attempts ?? []);
  connectCharts(study, playhead, race, closed);
  connectLosses(study, race, (metres) => {
    lineUp(metres);
    player.scrollIntoView({ block: "nearest" });
    find(player, "[data-play]", HTMLElement).focus({ preventScroll: true });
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
  const rows = (track === null ? undefined : await board(track, category).catch(report)) ?? [];
  const best = rows.find(({ runId }) => !race.has(runId));
  for (const id of moment.ghosts?.slice(0, 3) ?? (best ? [best.runId] : [])) {
    await storedRun(id)
      .then((ghost) => race.add(ghost))
      .catch(report);
  }
  race.compareWith(race.ghosts.find(({ racer }) => racer.id === moment.rival));
  race.lineUp(Math.max(0, Math.min(race.course.length, moment.levelAt ?? 0)));
  return rows;
}
