import { find, make } from "../shared/dom";
import { type BoardRow, storedRun } from "./api";
import type { Entrant, Race } from "./race";
import type { Racer } from "./racer";
import { clock, metres, reason } from "./wording";

/** A run's number, alone or in its link. */
const RUN_NUMBER = /^(?:.*\/runs\/|run\s*|#)?(\d{1,15})(?:[/?#].*)?$/i;

/** Another replay of the same drop. */
export interface Attempt {
  key: string;
  label: string;
  timeMs: number | undefined;
  load: () => Promise<Racer>;
}

/** Who else could race. */
export interface Field {
  board: BoardRow[];
  attempts: Attempt[];
  /** The rider's own best is a stored run's number, or an attempt's key. */
  best: number | string | undefined;
}

/** The list of who is racing, and the ways to change it. */
export function connectGhosts(study: HTMLElement, race: Race, { board, attempts, best }: Field): void {
  const list = find(study, "[data-entrants]", HTMLElement);
  const fromBoard = find(study, "[data-from-board]", HTMLSelectElement);
  const byNumber = find(study, "[data-by-number]", HTMLInputElement);
  const problem = find(study, "[data-ghost-problem]", HTMLElement);
  const level = find(study, "[data-level]", HTMLElement);
  const own = board.find(({ runId }) => runId === best);
  // An attempt aims at the place above its rider's best, as the practice table does.
  const times = [
    race.lead.about.timeMs,
    race.lead.dropped && (own ?? attempts.find(({ key }) => key === best))?.timeMs,
  ].filter((time) => typeof time === "number");
  const next = times.length > 0 && board.findLast((row) => row.timeMs < Math.min(...times) && row !== own);
  const offers = [
    ...(next ? [offer(next.runId, "Next faster: ", make("bdi", {}, next.player), ` ${clock(next.timeMs)}`)] : []),
    ...(best === undefined ? [] : [offer(best, own ? `Personal best: ${clock(own.timeMs)}` : "Personal best")]),
  ];
  find(study, "[data-offers]", HTMLElement).replaceChildren(...offers.map(({ button }) => button));

  /** Takes an attempt's key, or a run's number or link, and says whether that run was added. */
  async function add(text: string): Promise<boolean> {
    problem.textContent = "";
    try {
      const attempt = attempts.find(({ key }) => key === text);
      if (attempt) {
        race.add(await attempt.load());
        return true;
      }
      const id = RUN_NUMBER.exec(text.trim())?.[1];
      if (id === undefined) {
        throw new Error("Paste the link to a run's page, or type the number at its end.");
      }
      race.add(await storedRun(Number(id)));
      byNumber.value = "";
      return true;
    } catch (error) {
      problem.textContent = reason(error);
      return false;
    }
  }

  function compareWith(entrant: Entrant | undefined): void {
    race.compareWith(entrant);
    list.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  /** Makes a button that brings a run into the race and compares with it. */
  function offer(which: number | string, ...words: (Node | string)[]) {
    const button = make("button", { type: "button", className: "plain" }, ...words);
    button.onclick = async () => {
      button.disabled = true;
      if (race.find(which) || (await add(String(which)))) {
        compareWith(race.find(which));
      }
      button.disabled = false;
    };
    return { which, button };
  }

  function chip(entrant: Entrant): HTMLElement {
    const { name, result } = entrant.racer;
    const time = make("span", { className: "time" }, result);
    const label = make("span", { className: "rider" }, make("bdi", {}, name), " ", time);
    label.style.setProperty("--rider", entrant.colour);
    if (entrant.racer === race.lead) {
      return make("li", {}, label);
    }
    const compare = make("button", { type: "button", title: "Compare with this run" }, label);
    compare.ariaPressed = String(entrant === race.rival);
    compare.onclick = () => compareWith(entrant);
    const remove = make("button", { type: "button", ariaLabel: `Remove ${race.nameOf(entrant.racer)}` }, "×");
    remove.onclick = () => {
      race.remove(entrant);
      list.focus();
    };
    return make("li", {}, compare, remove);
  }

  fromBoard.onchange = () => void add(fromBoard.value);
  find(study, "[data-add]", HTMLElement).onclick = () => void add(byNumber.value);
  byNumber.onkeydown = (event) => {
    if (event.key === "Enter") {
      void add(byNumber.value);
    }
  };
  find(level, "button", HTMLElement).onclick = () => race.lineUp(0);

  race.watch(() => {
    list.replaceChildren(...race.entrants.map(chip));
    for (const { which, button } of offers) {
      const entrant = race.find(which);
      button.hidden =
        race.track === null || (entrant ? entrant === race.rival || entrant.racer === race.lead : race.full);
    }
    const options = board
      .filter(({ runId }) => !race.find(runId))
      .map(({ rank, player, timeMs, runId }) => new Option(`${rank}. ${player} ${clock(timeMs)}`, String(runId)));
    const others = attempts.filter(({ key }) => !race.find(key)).map(({ key, label }) => new Option(label, key));
    const groups = [
      make("optgroup", { label: "Your attempts" }, ...others),
      make("optgroup", { label: "The board" }, ...options),
    ].filter((group) => group.children.length > 0);
    fromBoard.replaceChildren(new Option("Add a ghost", ""), ...groups);
    fromBoard.hidden = groups.length === 0;
    find(study, "[data-adding]", HTMLElement).hidden = race.full || race.track === null;
    level.hidden = race.levelAt === 0 || !race.rival;
    find(level, "span", HTMLElement).textContent = `Lined up at ${metres(race.levelAt)}.`;
  });
}
