import { download } from "../practice/bar";
import { find, make } from "../shared/dom";
import { poster } from "../upload/result-area";
import { ask, fieldsOf, formOf, reason } from "./requests";
import type { Original, Sheet } from "./sheet";

const SECRET_LINK = /\/maps\/\d+\/manage\/[\w-]+/;

/** Downloads the painted map, or hands it to the site's usual forms for publishing and revising. */
export class Finishing {
  private readonly results: HTMLElement;
  private readonly status: HTMLElement;
  private isBusy = false;
  /** This is the file that the form for publishing shows. */
  private checked: File | undefined;
  private isOutdated = false;

  constructor(
    private readonly zone: HTMLElement,
    private readonly sheet: () => Sheet,
  ) {
    this.results = find(zone, "[data-results]", HTMLElement);
    this.status = find(zone, "[data-making]", HTMLElement);
    const post = poster(zone);

    for (const button of zone.querySelectorAll<HTMLElement>("[data-download]")) {
      button.addEventListener("click", () =>
        this.alone(async () => {
          const file = await this.make(button.dataset.download === "c2m");
          download(file);
          this.say(`${file.name} is downloaded.`, "good");
        }),
      );
    }
    find(zone, "[data-check]", HTMLElement).addEventListener("click", () =>
      this.alone(async () => {
        this.isOutdated = false;
        this.checked = await this.make(false);
        await post("/check", formOf({ file: this.checked }));
        this.results.querySelector("details[open]")?.removeAttribute("open");
      }),
    );
    this.results.addEventListener("submit", (event) => {
      event.preventDefault();
      const fields = new FormData(event.target as HTMLFormElement);
      fields.set("file", this.checked ?? "");
      void this.alone(() => post("/publish", fields));
    });
    const revising = find(zone, "[data-revise]", HTMLFormElement);
    revising.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.alone(() => this.revise(new FormData(revising)));
    });
  }

  /** Takes away a form that would publish the map as it was before a change. A secret link stays. */
  outdate(): void {
    this.isOutdated = true;
    const form = this.results.querySelector("form");
    if (form && !this.isBusy) {
      form.replaceWith(make("p", { className: "notice" }, "The painting has changed. Check it again to publish it."));
    }
  }

  /**
   * Sets the choices up for another work. The site gives a repainted map back as a .c2m or in the form that it came in. A
   * library's map is offered for revising if this browser has its link.
   */
  offer(original: Original | undefined): void {
    this.outdate();
    const mark = original ? new TextDecoder().decode(original.bytes.slice(0, 4)) : "PK";
    const asItCame = find(this.zone, "[data-download=folder]", HTMLElement);
    asItCame.textContent = mark === "hoix" ? "Download as a map.dat" : "Download as a folder";
    asItCame.hidden = mark !== "hoix" && !mark.startsWith("PK");
    const id = original?.library?.id;
    const maps = find(this.zone, "select", HTMLSelectElement);
    maps.value = [...maps.options].find(({ value }) => value.startsWith(`/maps/${id}/`))?.value ?? "";
  }

  private say(text: string, tone = ""): void {
    this.status.replaceChildren(text && make("p", { className: `notice name ${tone}` }, text));
  }

  /** Does nothing while other work is under way, so that a double click acts once. */
  private async alone(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) {
      return;
    }
    this.isBusy = true;
    this.say("");
    await work().catch((error) => this.say(reason(error), "bad"));
    this.isBusy = false;
    if (this.isOutdated) {
      this.outdate();
    }
  }

  private async make(asArchive: boolean): Promise<File> {
    this.say("Making the map…");
    const fields = fieldsOf(this.sheet(), false);
    const answer = await ask(
      `/api/v1/map-tools/paint?c2m=${asArchive}`,
      (seconds) => this.say(`The site is busy. The map follows in ${seconds} s.`),
      () => fields,
    );
    const disposition = answer.headers.get("Content-Disposition") ?? "";
    const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
    const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
    const file = new File([await answer.blob()], name ?? "map");
    this.say("");
    return file;
  }

  /** Sends the form of the map's secret page, which then says what came of it. */
  private async revise(chosen: FormData): Promise<void> {
    const link = SECRET_LINK.exec(String(chosen.get("link") || chosen.get("own")))?.[0];
    if (!link) {
      throw new Error("Choose one of your maps, or paste its secret link, which has /manage/ in it.");
    }
    const holder = new DataTransfer();
    holder.items.add(await this.make(false));
    const form = make(
      "form",
      { method: "post", action: `${link}/revisions`, enctype: "multipart/form-data", hidden: true },
      make("input", { type: "file", name: "file", files: holder.files }),
    );
    this.zone.appendChild(form).submit();
    form.remove();
  }
}
