import { find, make } from "../shared/dom";
import { renewLists } from "../shared/renew";
import { send } from "./send";

/** A post is superseded if a later one has taken its place. */
export type Outcome = "shown" | "failed" | "superseded";

interface Manner {
  /** A quiet post is one that the visitor did not ask for just now, so it leaves the focus and the scrolling alone. */
  quiet?: boolean;
  /** This puts the answer into the results. Without it, the answer replaces them. */
  show?: (answer: DocumentFragment, signal: AbortSignal) => Promise<void>;
}

/** The fields may still be on their way, as while a folder is read. */
type Fields = FormData | Promise<FormData> | ((signal: AbortSignal) => Promise<FormData>);

export type Post = (url: string, fields: Fields, manner?: Manner) => Promise<Outcome>;

/** Posts forms with a zone's progress bar, and shows each answer in its results. A new post replaces one under way. */
export function poster(zone: HTMLElement): Post {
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

  async function post(url: string, fields: Fields, { quiet = false, show }: Manner = {}): Promise<Outcome> {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    failure.remove();
    setBusy(!quiet);
    showProgress(fields instanceof FormData ? "Sending…" : "Reading the files…", undefined);
    progress.scrollIntoView({ block: "nearest" });
    try {
      const ready = await (typeof fields === "function" ? fields(signal) : fields);
      signal.throwIfAborted();
      const innerHTML = await send(url, ready, showProgress, signal); // escaped by our own templates
      const answer = document.importNode(make("template", { innerHTML }).content, true);
      // These required fields ask for the files again. The script has the files, and the fields would stop the form.
      for (const field of answer.querySelectorAll("label.without-script")) {
        field.remove();
      }
      if (answer.querySelector("[data-changed]")) {
        void renewLists();
      }
      await (show ? show(answer, signal) : results.replaceChildren(answer));
      results.querySelector<HTMLElement>("a[data-follow]")?.click();
    } catch (error) {
      if (signal.aborted) {
        return "superseded";
      }
      failure.textContent = error instanceof Error ? error.message : String(error);
      results.prepend(failure);
    }
    setBusy(false);
    if (!quiet) {
      (results.querySelector<HTMLElement>("[aria-invalid]") ?? results).focus();
    }
    return failure.isConnected ? "failed" : "shown";
  }

  return post;
}
