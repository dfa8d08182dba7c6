/** Does some work in a transaction, and resolves with its request's result once that is on disk. */
export type InStore = <T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest<T>) => Promise<T>;

/**
 * Gives access to the only store of an IndexedDB database, whose records have a `key`. Each store has a database of its
 * own, because adding one to a database would raise its version, and lock out the tabs that are open already.
 */
export function database(name: string, store: string): InStore {
  return (mode, work) =>
    new Promise((done, fail) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath: "key" });
      opening.onerror = () => fail(opening.error);
      opening.onsuccess = () => {
        try {
          const transaction = opening.result.transaction(store, mode);
          const request = work(transaction.objectStore(store));
          transaction.oncomplete = () => done(request.result);
          transaction.onabort = () => fail(transaction.error);
        } catch (error) {
          fail(error);
        }
        opening.result.close();
      };
    });
}

/** Reads a record and writes what `change` makes of it, if anything, so that no other tab can come between. */
export function update<T>(inStore: InStore, key: string, change: (old?: T) => T | undefined): Promise<unknown> {
  return inStore("readwrite", (store) => {
    const reading = store.get(key);
    reading.onsuccess = () => {
      const changed = change(reading.result as T | undefined);
      if (changed) {
        store.put(changed);
      }
    };
    return reading;
  });
}
