// The shelf has every work of this browser. Only the visitor's Delete takes one away.
import { database, update } from "../shared/database";
import type { Work } from "./sheet";

const inStore = database("datkeep-paintings", "works");

export function newKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** Lists the works, with the latest first. A browser that keeps nothing has none. */
export async function allWorks(): Promise<Work[]> {
  const works = await inStore<Work[]>("readonly", (store) => store.getAll()).catch(() => []);
  return works.sort((a, b) => b.savedAt - a.savedAt);
}

export async function workAt(key: string): Promise<Work> {
  const work = await inStore<Work | undefined>("readonly", (store) => store.get(key)).catch(() => undefined);
  if (!work) {
    throw new Error("That painting is not in this browser. A painting stays in the browser in which it was made.");
  }
  return work;
}

export function discard(key: string): Promise<unknown> {
  return inStore("readwrite", (store) => store.delete(key));
}

/**
 * Stores a work. If another tab has stored it meanwhile, this one becomes a copy under a new key, and both are kept.
 * The caller must wait for one call to end before it makes the next.
 *
 * @param state is stored in place of the work's own, which may be in the middle of the next stroke by then
 */
export async function keep(work: Work, state: Pick<Work, "cells" | "undo" | "redo">): Promise<"kept" | "copied"> {
  const savedAt = Math.max(Date.now(), work.savedAt + 1);
  let isOurs = true;
  await update<Work>(inStore, work.key, (old) => {
    isOurs = !old || old.savedAt === work.savedAt;
    return isOurs ? { ...work, ...state, savedAt } : undefined;
  });
  if (isOurs) {
    work.savedAt = savedAt;
    return "kept";
  }
  work.key = newKey();
  await keep(work, state);
  return "copied";
}
