import { Racer } from "./racer";
import type { Playback, Point } from "./recording";

export interface BoardRow {
  rank: number;
  player: string;
  timeMs: number;
  runId: number;
}

/** Rejects with a sentence for the visitor. */
async function ask(url: string, file?: Blob): Promise<Response> {
  const upload = { method: "POST", body: file, headers: { "Content-Type": "application/octet-stream" } };
  const response = await fetch(url, file && upload).catch(() => {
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
  return new Racer({ ...about, track: track || about.track }, id, key);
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

export async function board(track: string, category = "standard"): Promise<BoardRow[]> {
  const response = await ask(`/api/v1/tracks/${encodeURIComponent(track)}/leaderboard?category=${category}`);
  return ((await response.json()) as { items: BoardRow[] }).items;
}

export async function telemetry(file: Blob, format: string): Promise<Blob> {
  return (await ask(`/api/v1/inspect/telemetry.${format}`, file)).blob();
}

export async function storedFile(url: string): Promise<Blob> {
  return (await ask(url)).blob();
}
