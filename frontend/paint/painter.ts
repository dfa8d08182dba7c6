import { find, make } from "../shared/dom";
import { shortcutFor } from "../shared/keys";
import type { Found } from "../upload/folder-zip";
import { asOneFile, chosen, onDrop } from "../upload/folders";
import { fromFile, fromLibrary, openSea } from "./beginnings";
import { Easel } from "./easel";
import { Finishing } from "./finishing";
import { libraryMap, reason } from "./requests";
import { Sheet, type Work } from "./sheet";
import { allWorks, discard, keep, workAt } from "./shelf";

/** Joins the painter's controls to the open work, and keeps that work on the shelf. */
export function openPainter(host: HTMLElement): void {
  const part = (selector: string) => find(host, selector, HTMLElement);
  const input = (selector: string) => find(host, selector, HTMLInputElement);
  const studio = part("[data-studio]");
  const chooser = find(host, "[data-chooser]", HTMLDetailsElement);
  const tools = find(host, "[data-tools]", HTMLFormElement);
  const colourOf = (hex = "") => Number.parseInt(hex.slice(1), 16);
  const palette = {
    brushes: [...tools.querySelectorAll<HTMLElement>("[name=brush]")].map(({ dataset }) => colourOf(dataset.colour)),
    sea: colourOf(host.dataset.sea),
    start: colourOf(host.dataset.start),
  };
  const unkept = part("[data-unkept]");
  let sheet = new Sheet(openSea(1, 1), palette);
  let saving = Promise.resolve();
  let unsaved = 0;
  let isOpening = false;
  const easel = new Easel(studio, settings, changed);
  const finishing = new Finishing(part("[data-finish]"), () => sheet);

  function settings() {
    const fields = new FormData(tools);
    const [tool = "", brush, size, mirror = ""] = ["tool", "brush", "size", "mirror"].map(
      (name) => `${fields.get(name)}`,
    );
    return { tool, brush: Number(brush), size: Number(size), mirror };
  }

  function showTools(): void {
    const { tool, size, mirror } = settings();
    Object.assign(studio.dataset, { using: tool, mirror });
    studio.style.setProperty("--size", String(size));
    find(tools, "output", HTMLOutputElement).value = String(size);
    part("[data-hint]").textContent = input("[name=tool]:checked").title;
    for (const way of ["undo", "redo"] as const) {
      find(tools, `[data-step=${way}]`, HTMLButtonElement).disabled = sheet.work[way].length === 0;
    }
  }

  function say(text: string, tone = ""): void {
    part("[data-news]").replaceChildren(text && make("p", { className: `notice name ${tone}` }, text));
  }

  const onWait = (seconds: number) => say(`The site is busy. The map opens in ${seconds} s.`);

  function changed(): void {
    sheet.work.mirror = settings().mirror;
    showTools();
    easel.refresh();
    finishing.outdate();
    save();
  }

  function save(): void {
    const { work } = sheet;
    const line = part("[data-saved]");
    const state = { cells: work.cells.slice(), undo: [...work.undo], redo: [...work.redo] };
    unsaved++;
    line.textContent = "Saving…";
    saving = saving.then(async () => {
      const outcome = await keep(work, state).catch(() => undefined);
      unkept.hidden = outcome !== undefined;
      if (outcome === "copied") {
        say("Another tab has changed this painting, so this tab goes on with a copy. Both are kept.");
        showAddress();
      }
      if (--unsaved === 0) {
        line.textContent = outcome ? "Saved in this browser." : "Not saved.";
      }
    });
  }

  /** The address names the work, so that a reload comes back to it whatever other tabs do. */
  function showAddress(): void {
    history.replaceState(null, "", `/paint?work=${sheet.work.key}`);
  }

  /** @param load returns the work to open, if there is one */
  async function open(load: () => Promise<Work | undefined>): Promise<void> {
    if (isOpening) {
      return;
    }
    isOpening = true;
    try {
      await saving;
      if (!unkept.hidden && !confirm("This browser could not keep the open painting. Leave it all the same?")) {
        return;
      }
      say("Opening…");
      const work = await load();
      say("");
      if (work) {
        show(work);
      }
    } catch (error) {
      say(reason(error), "bad");
      part("[data-news]").scrollIntoView({ block: "nearest" });
    } finally {
      isOpening = false;
      if (studio.hidden) {
        chooser.open = true;
      }
    }
  }

  function show(work: Work): void {
    sheet = new Sheet(work, palette);
    studio.hidden = chooser.open = false;
    unkept.hidden = true;
    part("[data-saved]").textContent = "Saved in this browser.";
    input("[name=mapName]").value = work.name;
    input("[name=variation]").value = work.seed;
    find(tools, "[name=mirror]", HTMLSelectElement).value = work.mirror;
    part("[data-dimensions]").textContent = `${work.width} × ${work.height} cells.`;
    for (const element of studio.querySelectorAll<HTMLElement>("[data-only]")) {
      element.hidden = element.dataset.only !== (work.original ? "old" : "new");
    }
    input("[name=tool][value=brush]").checked = true;
    showTools();
    showAddress();
    easel.open(sheet);
    finishing.offer(work.original);
    tools.scrollIntoView();
    if (work.savedAt === 0) {
      save();
    }
  }

  async function listWorks(): Promise<void> {
    await saving;
    const others = (await allWorks()).filter(({ key }) => key !== sheet.work.key);
    const items = others.map(({ key, name, width, height, savedAt }) => {
      const title = name || "A painting without a name";
      const when = new Date(savedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
      const reopen = () => open(() => workAt(key));
      const remove = () => confirm(`Delete “${title}” from this browser, for good?`) && discard(key).then(listWorks);
      return make(
        "li",
        { className: "actions" },
        make(
          "span",
          { className: "grows name" },
          make("bdi", {}, title),
          make("span", { className: "quiet" }, ` · ${width} × ${height} · ${when}`),
        ),
        make("button", { type: "button", className: "plain", onclick: reopen }, "Open"),
        make("button", { type: "button", className: "danger", onclick: remove }, "Delete"),
      );
    });
    part("[data-works]").hidden = items.length === 0;
    part("[data-works] ul").replaceChildren(...items);
  }

  /** Finds the work that the address asks for. A library's map goes on from the latest work on its current revision. */
  async function asked(): Promise<Work | undefined> {
    const query = new URLSearchParams(location.search);
    const [key, id] = [query.get("work"), query.get("map")];
    if (!id) {
      return key ? workAt(key) : (await allWorks())[0];
    }
    const map = await libraryMap(id, onWait);
    const isOnIt = ({ original }: Work) =>
      original?.library?.id === Number(id) && original.library.revision === map.revision;
    return (await allWorks()).find(isOnIt) ?? fromLibrary(Number(id), map, onWait);
  }

  const side = () => Number(find(chooser, "select", HTMLSelectElement).value);
  const take = (found: Promise<Found[]>) =>
    open(async () => {
      const file = await asOneFile(await found);
      return file && fromFile(file, side(), onWait);
    });
  const picker = find(chooser, "[type=file]", HTMLInputElement);
  picker.addEventListener("change", () => {
    void take(Promise.resolve(chosen(picker)));
    picker.value = ""; // so that choosing the same file again counts as a change
  });
  onDrop(document, host, take);
  part("[data-sea-start]").addEventListener("click", () => open(async () => openSea(side(), side())));
  chooser.addEventListener("toggle", () => chooser.open && void listWorks());

  tools.addEventListener("submit", (event) => event.preventDefault());
  tools.addEventListener("input", showTools);
  // Whoever picks a ground wants to paint with it, even if it was picked already.
  part(".brushes").addEventListener("click", () => {
    if (settings().tool !== "fill") {
      input("[name=tool][value=brush]").checked = true;
      showTools();
    }
  });
  for (const way of ["undo", "redo"] as const) {
    part(`[data-step=${way}]`).addEventListener("click", () => easel.step(way));
  }
  document.addEventListener("keydown", (event) => {
    const way = shortcutFor<"undo" | "redo">(event, { z: event.shiftKey ? "redo" : "undo", y: "redo" });
    const isTyping = (event.target as Element).matches("textarea, input:not([type=radio], [type=range], [type=file])");
    if (way && (event.ctrlKey || event.metaKey) && !event.altKey && !isTyping) {
      event.preventDefault();
      easel.step(way);
    }
  });
  input("[name=mapName]").addEventListener("input", () => {
    sheet.work.name = input("[name=mapName]").value;
    changed();
  });
  const variation = input("[name=variation]");
  variation.addEventListener("input", () => {
    if (variation.validity.valid) {
      sheet.work.seed = String(variation.valueAsNumber || 0);
      changed();
    }
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved > 0 || !unkept.hidden) {
      event.preventDefault();
    }
  });
  void open(asked);
}
