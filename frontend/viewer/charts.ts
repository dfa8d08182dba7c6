import { find } from "../shared/dom";
import { Chart, type Line } from "./chart";
import type { Playhead } from "./playhead";
import type { Race } from "./race";
import type { Recording } from "./recording";
import { timeline } from "./timeline";
import { gapInWords, metres } from "./wording";

/** The gap, speed and height charts, and the timelines. Their cursor follows the pointer while it is over one, and else the playback. */
export function connectCharts(study: HTMLElement, playhead: Playhead, race: Race, closed: AbortSignal): void {
  const { course, lead } = race;
  const figure = (name: string): HTMLElement => find(study, `[data-chart=${name}]`, HTMLElement);
  const place = find(study, "[data-place]", HTMLElement);
  const bottom = lead.recording.position(lead.last).y;
  let charts: Chart[] = [];
  let hovered: number | undefined;
  let width = study.clientWidth;

  function linesOf(measure: (recording: Recording, frame: number) => number): Line[] {
    return race.entrants.map(({ racer, colour }) => ({
      colour,
      values: course.marks.map((mark) => measure(racer.recording, course.frameAt(racer, mark))),
    }));
  }

  function point(): void {
    const at = hovered ?? course.progress(playhead.frame);
    place.textContent = `at ${metres(at)}`;
    for (const chart of charts) {
      chart.pointAt(at);
    }
  }

  function hover(at: number | undefined): void {
    hovered = at;
    point();
  }

  function clear(): void {
    for (const chart of charts.splice(0)) {
      chart.dispose();
    }
  }

  function draw(): void {
    clear();
    if (closed.aborted) {
      return;
    }
    const speeds = linesOf((recording, frame) => recording.kilometresPerHour(frame));
    const heights = linesOf((recording, frame) => bottom - recording.position(frame).y);
    charts = [
      new Chart(figure("speed"), course, speeds, (value) => value.toFixed(0)),
      new Chart(figure("height"), course, heights, (value) => value.toFixed(0)),
    ];
    const { rival } = race;
    figure("gap").hidden = !rival;
    if (rival) {
      const gaps = { colour: rival.colour, values: course.marks.map((mark) => course.gap(rival.racer, mark) / 1000) };
      charts.push(new Chart(figure("gap"), course, [gaps], (value) => gapInWords(1000 * value)));
    }
    for (const [name, entrant] of [
      ["run", race.entrants[0]],
      ["rival", rival],
    ] as const) {
      figure(name).hidden = !entrant;
      if (entrant) {
        charts.push(timeline(figure(name), race, entrant));
      }
    }
    for (const chart of charts) {
      chart.area.onpointermove = (event) => hover(chart.metresUnder(event));
      chart.area.onpointerleave = () => hover(undefined);
      chart.area.onclick = (event) => playhead.seek(course.frameAt(lead, chart.metresUnder(event)));
    }
    queueMicrotask(point); // uPlot lays itself out in a microtask
  }

  race.watch(draw);
  playhead.watch(point);
  const resizing = new ResizeObserver(() => {
    if (study.clientWidth !== width) {
      width = study.clientWidth;
      requestAnimationFrame(draw);
    }
  });
  resizing.observe(study);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw, { signal: closed });
  closed.addEventListener("abort", () => {
    resizing.disconnect();
    clear();
  });
}
