import { find, make } from "../shared/dom";
import { renewLists } from "../shared/renew";
import { send } from "./send";

/**
 * The fields may still be on their way, as while a folder is read. A quiet post is one that the visitor did not ask for
 * just now, so it leaves the focus and the scrolling alone. It resolves with whether an answer is shown.
 */
export type Post = (url: string, fields: FormData | Promise<FormData>, quiet?: boolean) => Promise<boolean>;

/** Posts forms with a zone's progress bar, and shows each answer in its results. A new post replaces one under way. */
export function poster(zone: HTMLElement, onAnswer?: () => void): Post {
  const progress = find(zone, ".progress", HTMLElement);
  const results = find(zone, "[data-results]", HTMLElement);
  const failure = make("p", { className: "notice bad", role: "alert" });
  let current = new AbortController();

  function showProgress(text: string, share: number | undefined): void {
    const bar = find(progress, "progress", HTMLProgressElement);
    if (share === undefined) {
      bar.removeAttribute("value");
    } else {
      bar.value = share;
    }
    find(progress, "span", HTMLElement).textContent = text;
  }

  function setBusy(busy: boolean): void {
    progress.hidden = !busy;
    results.inert = busy;
  }

  async function post(url: string, fields: FormData | Promise<FormData>, quiet = false): Promise<boolean> {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    failure.remove();
    setBusy(!quiet);
    showProgress(fields instanceof FormData ? "Sending…" : "Reading the files…", undefined);
    progress.scrollIntoView({ block: "nearest" });
    try {
      const ready = await fields;
      signal.throwIfAborted();
      results.innerHTML = await send(url, ready, showProgress, signal); // escaped by our own templates
      // These required fields ask for the files again. The script has the files, and the fields would stop the form.
      for (const field of results.querySelectorAll("label.without-script")) {
        field.remove();
      }
      if (results.querySelector("[data-changed]")) {
        void renewLists();
      }
      onAnswer?.();
      results.querySelector<HTMLElement>("a[data-follow]")?.click();
    } catch (error) {
      if (signal.aborted) {
        return false;
      }
      failure.textContent = error instanceof Error ? error.message : String(error);
      results.prepend(failure);
    }
    setBusy(false);
    if (!quiet) {
      (results.querySelector<HTMLElement>("[aria-invalid]") ?? results).focus();
    }
    return !failure.isConnected;
  }

  return post;
}
