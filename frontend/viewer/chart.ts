import uPlot from "uplot";
import { find, make } from "../shared/dom";
import type { Course } from "./course";
import { metres } from "./wording";

export interface Line {
  colour: string;
  /** One for each of the course's marks. */
  values: number[];
}

/** Named rows in place of a scale. The first is at 0, the next at -1, and so on. */
export interface Lanes {
  names: string[];
  paint(plot: uPlot): void;
}

/** Puts a line's value at a place into words. */
type InWords = (value: number, place: number) => string;

const HEIGHT = 140;
const FONT = "11px system-ui, sans-serif";

/** One figure of lines along the course. Its caption holds their values at the cursor. */
export class Chart {
  private readonly plot: uPlot;
  private readonly course: Course;
  private readonly readings: { element: HTMLElement; values: number[] }[];
  private readonly inWords: InWords;

  constructor(figure: HTMLElement, course: Course, lines: Line[], inWords: InWords, lanes?: Lanes) {
    this.course = course;
    this.inWords = inWords;
    this.readings = lines.map(({ colour, values }) => {
      const element = make("span", { className: "rider" });
      element.style.setProperty("--rider", colour);
      return { element, values };
    });
    find(figure, "[data-readings]", HTMLElement).replaceChildren(...this.readings.map(({ element }) => element));

    const themed = (name: string) => (): string => getComputedStyle(figure).getPropertyValue(name);
    const axis = {
      font: FONT,
      stroke: themed("--quiet"),
      grid: { stroke: themed("--line"), width: 1 },
      ticks: { show: false },
    };
    const unbound = (): null => null; // the charts share a cursor, which `pointAt` moves
    const backToFront = lines.toReversed();
    const options: uPlot.Options = {
      width: figure.clientWidth,
      height: HEIGHT,
      padding: [8, 20, 0, 0],
      legend: { show: false },
      cursor: {
        y: false,
        bind: { mousedown: unbound, mousemove: unbound, mouseleave: unbound, dblclick: unbound },
        drag: { click: unbound }, // uPlot would take any click for the end of a drag, and swallow it
      },
      scales: { x: { time: false }, y: lanes ? { range: [0.5 - lanes.names.length, 0.6] } : {} },
      axes: [
        { ...axis, size: 24, space: 64, values: (_, ticks) => ticks.map(metres) },
        {
          ...axis,
          size: 52,
          space: 24,
          ...(lanes && { splits: lanes.names.map((_, lane) => -lane), values: lanes.names }),
        },
      ],
      series: [{}, ...backToFront.map(({ colour }) => ({ stroke: colour, width: 1.5, points: { show: false } }))],
      hooks: {
        drawAxes: [(plot) => markCheckpoints(plot, course, themed("--quiet")())],
        draw: lanes ? [lanes.paint] : [],
      },
    };
    this.plot = new uPlot(options, [course.marks, ...backToFront.map(({ values }) => values)], figure);
  }

  /** The area between the axes. */
  get area(): HTMLElement {
    return this.plot.over;
  }

  metresUnder(event: MouseEvent): number {
    const { left, width } = this.area.getBoundingClientRect();
    return this.course.length * Math.max(0, Math.min(1, (event.clientX - left) / width));
  }

  pointAt(place: number): void {
    const share = place / this.course.length;
    this.plot.setCursor({ left: (share * this.plot.bbox.width) / uPlot.pxRatio, top: 0 });
    for (const { element, values } of this.readings) {
      element.textContent = this.inWords(values[Math.round(share * (values.length - 1))] ?? 0, place);
    }
  }

  dispose(): void {
    this.plot.destroy();
  }
}

function markCheckpoints(plot: uPlot, course: Course, colour: string): void {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.strokeStyle = colour;
  ctx.lineWidth = uPlot.pxRatio;
  ctx.setLineDash([2 * uPlot.pxRatio, 4 * uPlot.pxRatio]);
  ctx.beginPath();
  for (const place of course.checkpoints()) {
    const x = plot.valToPos(place, "x", true);
    ctx.moveTo(x, bbox.top);
    ctx.lineTo(x, bbox.top + bbox.height);
  }
  ctx.stroke();
  ctx.restore();
}
