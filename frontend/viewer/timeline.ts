import uPlot from "uplot";
import { find } from "../shared/dom";
import { Chart } from "./chart";
import type { Course } from "./course";
import { KEYS, keyState } from "./keys";
import type { Entrant, Race } from "./race";
import type { Racer } from "./racer";
import type { Span } from "./recording";

const LANES = ["Steering", "Tuck", "Jump", "Flight", "Landing"];
const [TUCK, JUMP, FLIGHT, LANDING] = [-1, -2, -3, -4];
/** These are in pixels. A press of Jump is over within a few metres, and would vanish without a least width. */
const BAR = { height: 12, leastWidth: 2 };

/** Draws what a rider did along the course, on the same scale as the charts. Steering to the left goes up. */
export function timeline(figure: HTMLElement, race: Race, { racer, colour }: Entrant): Chart {
  const { course } = race;
  find(figure, "bdi", HTMLElement).textContent = race.nameOf(racer);
  const values = course.marks.map((mark) => -racer.recording.steer(course.frameAt(racer, mark)));
  const paint = (plot: uPlot): void => paintLanes(plot, course, racer, colour, getComputedStyle(figure).color);
  const inWords = (_: number, place: number): string => doing(racer, course.frameAt(racer, place));
  return new Chart(figure, course, [{ colour, values }], inWords, { names: LANES, paint });
}

function doing({ recording, about }: Racer, frame: number): string {
  const flight = about.flights.find(({ takeOff, landing }) => takeOff <= frame && frame < landing);
  const held = KEYS.filter((key) => keyState(recording, key, frame) === "on");
  return [flight ? `flight ${flight.number}` : "riding", ...held].join(", ");
}

function tucks({ recording, first, last }: Racer): Span[] {
  const spans: Span[] = [];
  for (let frame = first; frame <= last; frame++) {
    if (keyState(recording, "tuck", frame) === "on") {
      const open = spans.at(-1);
      if (open?.[1] === frame) {
        open[1]++;
      } else {
        spans.push([frame, frame + 1]);
      }
    }
  }
  return spans;
}

function paintLanes(plot: uPlot, course: Course, racer: Racer, colour: string, ink: string): void {
  const { ctx } = plot;
  const { pxRatio } = uPlot;
  const x = (frame: number): number => plot.valToPos(course.progress(frame, racer), "x", true);
  const y = (lane: number): number => plot.valToPos(lane, "y", true);
  // A ghost may ride on beyond the place where the watched run ends.
  const onCourse = (frame: number): boolean => course.progress(frame, racer) < course.length;
  const bars = (lane: number, spans: Span[], fill: string): void => {
    ctx.fillStyle = fill;
    for (const [from, to] of spans.filter(([from, to]) => to > racer.first && onCourse(from))) {
      const width = Math.max(BAR.leastWidth * pxRatio, x(to) - x(from));
      ctx.fillRect(x(from), y(lane) - (BAR.height * pxRatio) / 2, width, BAR.height * pxRatio);
    }
  };
  const { flights } = racer.about;
  const landed = flights.filter(({ landing }) => onCourse(landing));
  ctx.save();
  bars(TUCK, tucks(racer), colour);
  bars(JUMP, racer.recording.inferred.trick, ink);
  bars(JUMP, racer.recording.inferred.jump, colour);
  bars(
    FLIGHT,
    flights.map(({ takeOff, landing }) => [takeOff, landing]),
    colour,
  );
  bars(
    FLIGHT,
    landed.map(({ landing }) => [landing, landing]),
    ink,
  );
  ctx.font = `${10 * pxRatio}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  let free = 0;
  for (const { number, landing } of landed) {
    const reach = ctx.measureText(`${number}`).width / 2 + pxRatio;
    if (x(landing) - reach >= free) {
      ctx.fillText(`${number}`, x(landing), y(LANDING));
      free = x(landing) + reach;
    }
  }
  ctx.restore();
}
