import type { Original, Sheet } from "./sheet";

export interface Warning {
  message: string;
  /** The place is in micro vertices, of which a cell has two each way. */
  x: number | null;
  y: number | null;
}

/** The picture is a PNG and the heights are a byte for each cell, both in Base64. */
export interface Preview {
  width: number;
  height: number;
  picture: string;
  heights: string;
  warnings: Warning[];
}

export type OnWait = (seconds: number) => void;

/** Past this many seconds, a refusal is shown and not waited out. */
const LONGEST_WAIT = 120;

/**
 * Asks the API, and asks again for as long as the site says that it is busy.
 *
 * @param fields makes a POST's form, anew for each attempt
 */
export async function ask(path: string, onWait: OnWait, fields?: () => Promise<FormData>): Promise<Response> {
  for (;;) {
    const answer = await fetch(path, fields ? { method: "POST", body: await fields() } : {}).catch(() => {
      throw new Error("The site cannot be reached. Check your connection and try again.");
    });
    if (answer.ok) {
      return answer;
    }
    const problem = (await answer.json().catch(() => ({}))) as { detail?: string };
    const seconds = Number(answer.headers.get("Retry-After")) || 5;
    if (![429, 503].includes(answer.status) || seconds > LONGEST_WAIT) {
      throw new Error(problem.detail ?? `The site answered with status ${answer.status}. Try again in a moment.`);
    }
    onWait(seconds);
    await new Promise((done) => setTimeout(done, 1000 * seconds));
  }
}

let inFlight: Promise<unknown> = Promise.resolve();

/** Each preview waits for the one before it, so that the page has one in flight at most. */
export function preview(onWait: OnWait, fields: () => Promise<FormData>): Promise<Preview> {
  const asked = inFlight.then(async () => (await ask("/api/v1/map-tools/preview", onWait, fields)).json());
  inFlight = asked.catch(() => {});
  return asked;
}

export function formOf(values: Record<string, string | Blob | undefined>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) {
      form.append(name, value);
    }
  }
  return form;
}

export function fileOf({ bytes, fileName }: Original): File {
  return new File([bytes], fileName);
}

/**
 * Returns the form that describes a sheet as it is at the time of the call.
 *
 * @param mayUseId allows naming the library's map, where the original would otherwise be sent
 */
export async function fieldsOf(sheet: Sheet, mayUseId: boolean): Promise<FormData> {
  const { name, seed, width, height, original } = sheet.work;
  const [file, heights, id] = await Promise.all([
    sheet.picture(),
    sheet.heights(),
    mayUseId ? idOf(original) : undefined,
  ]);
  const map = !original
    ? { name: name.trim() || undefined, width: String(width), height: String(height) }
    : { map: id, original: id ? undefined : fileOf(original) };
  return formOf({ seed, ...map, file, heights });
}

/** An id saves sending the original, but only while that is the map's current revision, which may change at any time. */
async function idOf(original: Original | undefined): Promise<string | undefined> {
  const library = original?.library;
  const map = library && (await libraryMap(library.id, () => {}).catch(() => undefined));
  return map && map.revision === library.revision ? String(library.id) : undefined;
}

export interface LibraryMap {
  width: number;
  height: number;
  title: string;
  revision: number;
  revisions: { number: number; fileName: string; fileUrl: string }[];
}

export async function libraryMap(id: number | string, onWait: OnWait): Promise<LibraryMap> {
  return (await ask(`/api/v1/maps/${encodeURIComponent(id)}`, onWait)).json();
}

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
