// The only part of the viewer in the main bundle. The rest, with uPlot and three.js, loads when a run is watched.
import { find, make } from "../shared/dom";
import { reason } from "./wording";

/** Returns the file of the replay that has this key, if the browser keeps it. */
export type FileOf = (key: string) => Promise<Blob | undefined>;

let current = new AbortController();
/** This is the card that was last given a viewer, with the board that it raced on. */
let lastCard: { card: HTMLElement; board: string } | undefined;

export function closeViewer(): void {
  current.abort();
}

/** A page has one viewer at a time. If it fails, the still picture stays. */
async function launch(host: HTMLElement, open: (closed: AbortSignal) => Promise<void>): Promise<void> {
  closeViewer();
  const own = new AbortController();
  current = own;
  host.querySelector(":scope > .notice")?.remove();
  try {
    await open(own.signal);
  } catch (error) {
    if (!own.signal.aborted) {
      own.abort();
      host.prepend(make("p", { className: "notice bad", role: "alert" }, `The run cannot be played. ${reason(error)}`));
    }
  }
}

export function showStoredRun(host: HTMLElement): void {
  void launch(host, async (closed) => (await import("./stored")).watchStored(host, closed));
}

/**
 * Plays a lone replay in its card, and makes the Watch buttons of a practice table play theirs on the stage. A card that is
 * drawn again goes on playing, unless its options have moved it to another board.
 */
export function offerDroppedRuns(results: HTMLElement, stage: HTMLElement, fileOf: FileOf): void {
  const watch = (host: HTMLElement, replay: HTMLElement): Promise<void> =>
    launch(host, async (closed) => (await import("./dropped")).watchDropped(host, replay, fileOf, closed));
  const card = results.querySelector<HTMLElement>("[data-card]");
  const board = `${card?.dataset.track} ${card?.dataset.category}`;
  if (card && (card !== lastCard?.card || board !== lastCard.board)) {
    void watch(card, card);
  } else if (!card && lastCard && !stage.hasChildNodes()) {
    closeViewer();
  }
  lastCard = card ? { card, board } : undefined;
  for (const replay of results.querySelectorAll<HTMLElement>("tr[data-replay]")) {
    const button = find(replay, "[data-watch]", HTMLButtonElement);
    button.onclick = async () => {
      button.disabled = true;
      await watch(stage, replay);
      button.disabled = false;
      stage.scrollIntoView();
      stage.querySelector<HTMLElement>("[data-play]")?.focus({ preventScroll: true });
    };
  }
}
