import { Racer } from "./racer";
import type { Playback, Point } from "./recording";

export interface BoardRow {
  rank: number;
  player: string;
  timeMs: number;
  runId: number;
}

/** One of the reasons for the gap between two runs. */
export interface Cause {
  /** A gain is negative. */
  costMs: number;
  text: string;
  advice: string | null;
  /** Where each rider is at the deciding moment. */
  frame: number;
  otherFrame: number;
}

/** Rejects with a sentence for the visitor. */
async function ask(url: string, body?: Blob | FormData): Promise<Response> {
  const headers = body instanceof Blob ? { "Content-Type": "application/octet-stream" } : undefined;
  const response = await fetch(url, body && { method: "POST", body, headers }).catch(() => {
    throw new Error("The site did not answer. Check your connection and try again.");
  });
  if (response.ok) {
    return response;
  }
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Error(((await response.json()) as { detail: string }).detail);
  }
  throw new Error(`The site answered with status ${response.status}. Try again in a moment.`);
}

export async function storedRun(id: number): Promise<Racer> {
  const response = await ask(`/api/v1/runs/${id}/playback`);
  return new Racer((await response.json()) as Playback, id);
}

/** @param track is the one that it would be filed under, which the replay itself may not tell */
export async function droppedRun(file: Blob, id: number | null, key: string, track?: string): Promise<Racer> {
  const about = (await (await ask("/api/v1/inspect/playback", file)).json()) as Playback;
  return new Racer({ ...about, track: track || about.track }, id, { key, file });
}

/** None if it cannot be had: the viewer then guesses the ground from the riders alone. */
export async function ground(track: string | null): Promise<Point[]> {
  const response =
    track === null ? undefined : await ask(`/api/v1/tracks/${encodeURIComponent(track)}/ground`).catch(() => undefined);
  return response ? ((await response.json()) as { points: Point[] }).points : [];
}

export async function categoryOf(id: number): Promise<string> {
  return ((await (await ask(`/api/v1/runs/${id}`)).json()) as { category: string }).category;
}

/** Reads the board from the top, until it has every row that is faster than this time. */
export async function board(track: string, timeMs: number, category = "standard"): Promise<BoardRow[]> {
  const rows: BoardRow[] = [];
  let url: string | null = `/api/v1/tracks/${encodeURIComponent(track)}/leaderboard?category=${category}&limit=200`;
  while (url && (rows.at(-1)?.timeMs ?? -1) < timeMs) {
    const page = (await (await ask(url)).json()) as { items: BoardRow[]; next: string | null };
    rows.push(...page.items);
    url = page.next;
  }
  return rows;
}

/** Lists why one run is behind or ahead of another, the costliest first. */
export async function causesOf(run: Racer, other: Racer): Promise<Cause[]> {
  return ((await (await comparison(run, other)).json()) as { causes: Cause[] }).causes;
}

function comparison(run: Racer, other: Racer): Promise<Response> {
  if (!run.dropped) {
    return ask(`/api/v1/runs/${run.id}/comparison/${other.id}`);
  }
  if (!other.dropped) {
    return ask(`/api/v1/inspect/comparison?run=${other.id}`, run.dropped.file);
  }
  const both = new FormData();
  both.append("file", run.dropped.file, "run.dat");
  both.append("other", other.dropped.file, "other.dat");
  return ask("/api/v1/inspect/comparison", both);
}

export async function telemetry(file: Blob, format: string): Promise<Blob> {
  return (await ask(`/api/v1/inspect/telemetry.${format}`, file)).blob();
}

export async function storedFile(url: string): Promise<Blob> {
  return (await ask(url)).blob();
}
