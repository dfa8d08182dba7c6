/** An attempt that the browser keeps, since the game will write over its file. */
export interface Kept {
  key: string;
  file: File;
  /** What the site said of it, as JSON. It is empty if the site refused the file, and missing until the file is sent. */
  summary?: string | undefined;
}

/** The fields of a summary that the browser reads. `Attempt.java` has them all. */
export interface Summary {
  key: string;
  track: string | null;
  times?: { timeMs: number | null };
}

export const readSummary = (json: string): Summary => JSON.parse(json) as Summary;

const STORE = "attempts";

/** Does the work in a transaction, and resolves once that is on disk. */
function inStore<T>(work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((done, fail) => {
    const opening = indexedDB.open("datkeep-practice", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    opening.onerror = () => fail(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => fail(transaction.error);
      opening.result.close();
    };
  });
}

export const keptAttempts = (): Promise<Kept[]> => inStore((store) => store.getAll());
export const keep = (attempt: Kept): Promise<unknown> => inStore((store) => store.put(attempt));
export const forget = (key: string): Promise<unknown> => inStore((store) => store.delete(key));
