import { find, make } from "../shared/dom";
import { type Cause, causesOf } from "./api";
import type { Race } from "./race";
import type { Racer } from "./racer";
import type { Pin } from "./stage/stage";
import { gapInWords, reason } from "./wording";

/** Less than this would be shown as 0.0 s. */
const LEAST_MS = 50;
const LOSSES = 3;
/** A moment is played from this many frames before it. */
const RUN_UP = 150;

export interface Showing {
  /** Marks these on the course, in place of the earlier ones. */
  mark(pins: Pin[]): void;
  /** Levels the riders this far downhill, and plays. */
  playFrom(metres: number): void;
}

/** Picks the costliest few and the best gain. */
function leading(causes: Cause[]): Cause[] {
  const losses = causes.filter(({ costMs }) => costMs >= LEAST_MS);
  const gains = causes.filter(({ costMs }) => costMs <= -LEAST_MS);
  return [...losses.slice(0, LOSSES), ...gains.slice(-1)];
}

/** The comparison in words: the gap at the end, and its causes as the API gives them. */
export function connectCauses(study: HTMLElement, race: Race, showing: Showing): void {
  const section = find(study, "[data-causes]", HTMLElement);
  const list = find(section, "ol", HTMLElement);
  const status = find(section, "[role=status]", HTMLElement);
  const again = find(section, "[data-ask-again]", HTMLElement);
  const { course, lead } = race;
  let asked: Racer | undefined;
  let questions = 0;

  function present(cause: Cause, index: number, rival: Racer): { item: HTMLElement; pin: Pin } {
    const letter = "ABCD".charAt(index);
    const kind = cause.costMs > 0 ? "loss" : "gain";
    const play = (): void =>
      showing.playFrom(
        Math.min(course.progress(cause.frame - RUN_UP), course.progress(cause.otherFrame - RUN_UP, rival)),
      );
    const button = make(
      "button",
      { type: "button", className: "plain", title: "Play this moment", onclick: play },
      make("b", { className: kind }, letter),
      make("span", {}, cause.text),
      ...(cause.advice ? [make("small", {}, cause.advice)] : []),
    );
    const text = `${letter}: time ${kind === "loss" ? "lost" : "gained"}`;
    return { item: make("li", {}, button), pin: { kind, text, short: letter, frame: cause.frame, onClick: play } };
  }

  function show(shown: { item: HTMLElement; pin: Pin }[], message: string, failed = false): void {
    list.replaceChildren(...shown.map(({ item }) => item));
    showing.mark(shown.map(({ pin }) => pin));
    status.textContent = message;
    again.hidden = !failed;
  }

  /** Only the answer to the latest question is shown. */
  async function ask(rival: Racer | undefined): Promise<void> {
    asked = rival;
    const question = ++questions;
    show([], "Looking for the causes…");
    if (!rival) {
      return;
    }
    try {
      const causes = leading(await causesOf(lead, rival));
      if (question === questions) {
        show(
          causes.map((cause, index) => present(cause, index, rival)),
          causes.length > 0
            ? "Pick a cause to watch both riders there."
            : "No place made a difference of 0.05 s or more.",
        );
      }
    } catch (error) {
      if (question === questions) {
        show([], `The causes are missing. ${reason(error)}`, true);
      }
    }
  }

  again.onclick = () => void ask(asked);
  race.watch(() => {
    const rival = race.rival?.racer;
    section.hidden = !rival;
    if (rival !== asked) {
      void ask(rival);
    }
    if (rival) {
      const bothFinish = lead.about.finish !== null && rival.about.finish !== null;
      find(section, "[data-verdict]", HTMLElement).replaceChildren(
        "Against ",
        make("bdi", {}, race.nameOf(rival)),
        ": ",
        make("strong", {}, gapInWords(course.gap(rival, course.length))),
        bothFinish ? " at the finish." : " where the recording ends.",
      );
    }
  });
}
