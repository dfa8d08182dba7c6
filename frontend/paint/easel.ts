import { type Drag, PanZoom, type Spot } from "../map/pan-zoom";
import { find, make } from "../shared/dom";
import { fieldsOf, preview, reason, type Warning } from "./requests";
import { BRUSH, HEIGHT, heightOf, type Sheet, SQUASH } from "./sheet";
import { type Settings, Stroke } from "./strokes";

const PAUSE_MS = 350;
/** A press within this many pixels of a start takes hold of it. */
const REACH = 20;
const SHAPING = ["raise", "lower", "smooth"];

/** Shows a sheet as the site's latest preview, with all that the preview lacks in flat colour over it, and takes strokes. */
export class Easel {
  private readonly frame: HTMLElement;
  private readonly layers: HTMLElement;
  private readonly fresh: HTMLCanvasElement;
  private readonly view: PanZoom;
  private sheet: Sheet | undefined;
  /** These are the cells that the preview on show was made from, and the heights that came with it. */
  private shown: { cells: Uint16Array; ground: Uint8Array } | undefined;
  private isStroking = false;
  private isStale = false;
  private isAsking = false;
  private timer: number | undefined;
  private frameRequest = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly settings: () => Omit<Settings, "reach">,
    private readonly onChange: () => void,
  ) {
    this.frame = this.part(".easel-view");
    this.layers = this.part(".easel-layers");
    this.fresh = find(this.layers, "canvas", HTMLCanvasElement);
    this.view = new PanZoom(
      this.frame,
      this.layers,
      (spot) => this.begin(spot)?.end(),
      () => this.layers.style.setProperty("--zoom", String(this.view.zoom)),
      (spot) => this.begin(spot),
    );
    this.frame.addEventListener("contextmenu", (event) => event.preventDefault());
    this.frame.addEventListener("pointermove", (event) => place(this.part(".easel-ring"), this.view.under(event)));
    for (const button of host.querySelectorAll<HTMLElement>("[data-zoom]")) {
      button.addEventListener("click", () => this.view.zoomBy(Number(button.dataset.zoom)));
    }
    this.part("[data-retry]").addEventListener("click", () => this.refresh());
  }

  open(sheet: Sheet): void {
    const { width, height } = sheet.work;
    this.sheet = sheet;
    this.shown = undefined;
    Object.assign(this.fresh, { width, height });
    this.frame.style.setProperty("--proportion", String(width / (height * SQUASH)));
    this.frame.style.setProperty("--columns", String(width));
    this.view.show({ x: 0.5, y: 0.5 }, 1);
    this.list([], sheet);
    this.refresh();
  }

  step(way: "undo" | "redo"): void {
    if (!this.isStroking && this.sheet?.work[way].length) {
      this.sheet.step(way);
      this.onChange();
    }
  }

  /** Shows the sheet as it is now: at once in flat colour, and after a pause as a preview. */
  refresh(): void {
    this.isStale = true;
    this.draw();
    this.say("Drawing the map…", true);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.ask(), PAUSE_MS);
  }

  private part(selector: string): HTMLElement {
    return find(this.host, selector, HTMLElement);
  }

  private say(text: string, isBusy: boolean): void {
    this.part("[data-state]").textContent = text;
    this.frame.ariaBusy = String(isBusy);
  }

  private begin(spot: Spot): Drag | undefined {
    const settings = this.settings();
    const isOutside = Math.min(spot.x, spot.y) < 0 || Math.max(spot.x, spot.y) > 1;
    const needsCell = settings.tool === "fill" || settings.tool === "start";
    if (!this.sheet || this.isStroking || settings.tool === "move" || (isOutside && needsCell)) {
      return undefined;
    }
    // A cell without a height of its own has the preview's, which is wrong once the cell has changed.
    const isKnown = (cell: number, at: number) => cell & HEIGHT || cell === this.shown?.cells[at];
    if (SHAPING.includes(settings.tool) && !this.sheet.work.cells.every(isKnown)) {
      this.part("[data-state]").textContent = "This tool needs the preview. Try again when it has come.";
      return undefined;
    }
    const reach = Math.max(1, (REACH * this.sheet.work.width) / (this.frame.clientWidth * this.view.zoom));
    const { undo } = this.sheet.work;
    const latest = undo.at(-1);
    return new Stroke(this.sheet, { ...settings, reach }, this.shown?.ground, spot, (isOver) => {
      this.isStroking = !isOver;
      cancelAnimationFrame(this.frameRequest);
      if (isOver && undo.at(-1) !== latest) {
        this.onChange();
      } else if (isOver && this.frame.ariaBusy === "true") {
        this.refresh(); // The stroke changed nothing, but a preview has waited for it.
      } else {
        this.frameRequest = requestAnimationFrame(() => this.draw());
      }
    });
  }

  private async ask(): Promise<void> {
    const { sheet } = this;
    if (!sheet || this.isAsking || this.isStroking || !this.isStale) {
      return;
    }
    this.isAsking = true;
    const failure = this.part("[data-failure]");
    let cells = sheet.work.cells;
    try {
      const answer = await preview(
        (seconds) => this.say(`The site is busy. The preview follows in ${seconds} s.`, true),
        () => {
          this.isStale &&= sheet !== this.sheet;
          cells = sheet.work.cells.slice();
          return fieldsOf(sheet, true);
        },
      );
      const picture = make("img", { src: `data:image/png;base64,${answer.picture}`, alt: "", draggable: false });
      await picture.decode();
      if (sheet === this.sheet) {
        this.shown = { cells, ground: Uint8Array.from(atob(answer.heights), (byte) => byte.charCodeAt(0)) };
        this.layers.querySelector("img")?.remove();
        this.layers.prepend(picture);
        this.draw();
        this.list(answer.warnings, sheet);
        failure.hidden = true;
        const count = answer.warnings.length;
        if (!this.isStale) {
          this.say(count === 0 ? "No warnings" : `${count} ${count === 1 ? "warning" : "warnings"} below`, false);
        }
      }
    } catch (error) {
      if (!this.isStale) {
        find(failure, "span", HTMLElement).textContent = `${reason(error)} Your painting is unharmed.`;
        failure.hidden = false;
        this.say("No preview", false);
      }
    }
    this.isAsking = false;
    if (this.isStale) {
      this.refresh();
    }
  }

  private draw(): void {
    const { sheet, shown } = this;
    if (!sheet) {
      return;
    }
    const { cells, width, height } = sheet.work;
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    cells.forEach((cell, at) => {
      const changed = shown ? cell ^ (shown.cells[at] ?? 0) : BRUSH;
      if (changed & BRUSH) {
        pixels.setUint32(4 * at, (sheet.colourAt(at) << 8) | 0xff);
      } else if (changed & HEIGHT && cell & HEIGHT) {
        // Raised ground shows lighter, and lowered ground darker.
        const rise = heightOf(cell) - (shown?.ground[at] ?? 0);
        pixels.setUint32(4 * at, (rise > 0 ? 0xffffff00 : 0) + Math.min(200, 5 * Math.abs(rise)));
      }
    });
    this.fresh.getContext("2d")?.putImageData(image, 0, 0);
    const rings = sheet.starts().map((at) => {
      // The ring goes round the preview's dot, at the cell's vertex. Odd rows sit half a cell to the right.
      const row = Math.floor(at / width);
      const spot = { x: ((at % width) + (row % 2) / 2) / width, y: row / height };
      return place(make("span", { className: "pin start" }), spot);
    });
    this.part("[data-starts]").replaceChildren(...rings);
  }

  /** Warnings about one place share an item and a pin. */
  private list(warnings: Warning[], { work }: Sheet): void {
    const pins: HTMLElement[] = [];
    const firsts = warnings.filter((one) => one === warnings.find(({ x, y }) => x === one.x && y === one.y));
    const items = firsts.map(({ x, y }) => {
      const lines = warnings.filter((one) => one.x === x && one.y === y).map(({ message }) => make("div", {}, message));
      const item = make("li", { className: "notice warn" }, make("div", {}, ...lines));
      if (x !== null && y !== null) {
        const spot = { x: x / (2 * work.width), y: y / (2 * work.height) };
        const number = String(pins.length + 1);
        pins.push(place(make("span", { className: "pin warning" }, number), spot));
        const onclick = () => {
          this.view.show(spot, 3);
          this.frame.scrollIntoView({ block: "nearest" });
        };
        item.append(make("button", { type: "button", className: "plain", onclick }, `Show ${number}`));
      }
      return item;
    });
    this.part("[data-pins]").replaceChildren(...pins);
    this.part("[data-warnings]").replaceChildren(...items);
  }
}

function place(element: HTMLElement, { x, y }: Spot): HTMLElement {
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return element;
}
