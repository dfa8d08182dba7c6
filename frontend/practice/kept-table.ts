import { find, make } from "../shared/dom";
import { CheckedFiles } from "../upload/checked-files";
import { type Kept, readSummary } from "./kept";

type Field = HTMLInputElement | HTMLSelectElement;

function isField(target: unknown): target is Field {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

function selectorOf(field: Field): string {
  return `[name="${field.name}"]${field.type === "checkbox" ? `[value="${field.value}"]` : ""}`;
}

/**
 * The table of the kept attempts. It has a place of its own, so that a new attempt never replaces a drop or the links of a
 * publication, and it is drawn again with all that the visitor has typed, ticked and opened.
 */
export class KeptTable {
  private readonly checked: CheckedFiles;
  private readonly publications = make("div");
  /** The fields that the visitor has changed, by their selectors. */
  private readonly touched = new Map<string, Field>();
  /** The keys of the attempts whose details the visitor has opened. */
  private readonly opened = new Set<string | undefined>();
  private focused: string | undefined;

  constructor(zone: HTMLElement, form: HTMLFormElement, stage: HTMLElement, onPublished: () => void) {
    const progress = find(zone, ".progress", HTMLElement).cloneNode(true);
    const results = find(zone, "[data-results]", HTMLElement).cloneNode(false);
    const area = make("div", {}, this.publications, progress, results);
    zone.append(area);
    this.followVisitor(area);
    this.checked = new CheckedFiles(area, form, stage, () => {
      if (this.checked.results.querySelector("[data-changed]")) {
        this.publications.prepend(...this.checked.results.childNodes);
        this.touched.clear();
        onPublished();
      } else {
        this.restoreVisitorsChanges();
      }
    });
  }

  /** Resolves when no publication from this table is waiting for its answer. */
  published(): Promise<unknown> {
    return this.checked.published;
  }

  /**
   * Has the site draw the attempts, from the files of the fresh ones and the summaries of the rest. It returns the
   * summaries that the new form holds, by their attempts' keys, or nothing if the request failed.
   */
  async draw(all: Kept[], fresh: Kept[]): Promise<Map<string, string> | undefined> {
    const files = (attempts: Kept[]) => attempts.map(({ file }) => file);
    const known = all.flatMap(({ summary }) => summary || []);
    if (!(await this.checked.checkAgain(files(all), files(fresh), known))) {
      return undefined;
    }
    const fields = this.checked.results.querySelectorAll<HTMLInputElement>("[name=known]");
    return new Map([...fields].map(({ value }) => [readSummary(value).key, value]));
  }

  clear(): void {
    this.checked.results.replaceChildren();
  }

  private followVisitor(area: HTMLElement): void {
    area.addEventListener("input", ({ target }) => isField(target) && this.touched.set(selectorOf(target), target));
    for (const type of ["focusin", "pointerdown"]) {
      document.addEventListener(type, ({ target }) => {
        this.focused = isField(target) && area.contains(target) ? selectorOf(target) : undefined;
      });
    }
    area.addEventListener("click", ({ target }) => {
      const details = target instanceof HTMLElement && target.matches("summary") ? target.closest("details") : null;
      if (details) {
        this.opened[details.open ? "delete" : "add"](details.closest("tr")?.dataset.replay);
      }
    });
  }

  private restoreVisitorsChanges(): void {
    const { results } = this.checked;
    for (const [selector, old] of this.touched) {
      const field = results.querySelector<Field>(selector);
      if (field) {
        Object.assign(field, { value: old.value }, "checked" in old && { checked: old.checked });
      }
    }
    for (const details of results.querySelectorAll("details")) {
      details.open ||= this.opened.has(details.closest("tr")?.dataset.replay);
    }
    if (this.focused) {
      results.querySelector<HTMLElement>(this.focused)?.focus({ preventScroll: true });
    }
  }
}
