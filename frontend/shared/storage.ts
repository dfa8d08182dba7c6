/** Returns the browser's local storage, unless the visitor has blocked it. */
export function storage(): Storage | undefined {
  try {
    return window.localStorage;
  } catch {
    return undefined;
  }
}
