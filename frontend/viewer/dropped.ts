import { find, make } from "../shared/dom";
import { droppedRun, telemetry } from "./api";
import type { FileOf } from "./launch";
import { readMoment } from "./moment";
import { openViewer } from "./viewer";
import { reason } from "./wording";

async function requireFile(replay: HTMLElement, fileOf: FileOf): Promise<Blob> {
  const file = await fileOf(replay.dataset.replay ?? "");
  if (!file) {
    throw new Error("The browser has no copy of it. Drop it by itself.");
  }
  return file;
}

/** Returns the key of the fastest attempt that counts for the same rider and board. */
function fastestLike(replay: HTMLElement, rows: HTMLElement[]): string | undefined {
  const alike = rows.filter(({ dataset }) => dataset.group && dataset.group === replay.dataset.group);
  return alike.sort((a, b) => Number(a.dataset.ms) - Number(b.dataset.ms))[0]?.dataset.replay;
}

/**
 * The viewer of a replay that is not stored, so each request sends the file again. One from a practice table races the
 * record and its rider's best, and can race the other attempts there.
 */
export async function watchDropped(
  card: HTMLElement,
  replay: HTMLElement,
  fileOf: FileOf,
  closed: AbortSignal,
): Promise<void> {
  const table = replay.closest<HTMLElement>("[data-practice]");
  const { practice, track = practice, category } = (table ?? replay).dataset;
  const load = (row: HTMLElement, bytes: Blob) =>
    droppedRun(bytes, row.dataset.run ? Number(row.dataset.run) : null, row.dataset.replay ?? "", track);
  const file = await requireFile(replay, fileOf);
  const lead = await load(replay, file);
  const rows = [...(table?.querySelectorAll<HTMLElement>("[data-replay]") ?? [])];
  const attempts = rows.map((row) => ({
    key: row.dataset.replay ?? "",
    label: `${row.querySelector("[data-time]")?.textContent} ${row.dataset.name}`,
    timeMs: row.dataset.ms ? Number(row.dataset.ms) : undefined,
    load: async () => load(row, await requireFile(row, fileOf)),
  }));
  const toBeat = [...new Set([table?.dataset.record, replay.dataset.best])].filter(
    (id) => id && id !== replay.dataset.run,
  );
  const moment = readMoment(toBeat.length > 0 ? `ghosts=${toBeat.join(",")}` : "");
  const rider = replay.querySelector("h3 bdi")?.textContent ?? undefined;
  const best = replay.dataset.best ? Number(replay.dataset.best) : fastestLike(replay, rows);
  const original = () => Promise.resolve(file);
  await openViewer(card, { lead, category, original, moment, attempts, rider, best, closed });

  const downloads = find(card, "[data-downloads]", HTMLElement);
  const problem = find(downloads, "[role=alert]", HTMLElement);
  downloads.hidden = false;
  for (const button of downloads.querySelectorAll("button")) {
    button.onclick = async () => {
      problem.textContent = "";
      try {
        const href = URL.createObjectURL(await telemetry(file, button.value));
        closed.addEventListener("abort", () => URL.revokeObjectURL(href));
        make("a", { href, download: `${replay.dataset.name?.replace(/\.dat$/i, "")}.${button.value}` }).click();
      } catch (error) {
        problem.textContent = reason(error);
      }
    };
  }
}
