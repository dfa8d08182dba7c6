import { forgetSentForm, keepDrafts, reloadWouldLoseDraft, restoreDraft } from "./drafts";
import { renewLists } from "./renew";

/**
 * A page reloads if a form on it changes what it shows. Drop zones, tools and reports change nothing there. A page without
 * such a form asks for a reload with `data-reloads`.
 */
const RELOADS = 'form[method=post]:not([data-drop] *, [data-tool] *, [action$="/reports"]), [data-reloads]';

/** The site cannot send these again: a zone's results, a secret that is shown once, and a form that was refused. */
const IRREPLACEABLE = "[data-results] > *, .new-password, #refusal";

/** A zone says in a status line that it is sending files or watching a folder. */
const AT_WORK = ":is([data-drop], [data-import]) [role=status]";

const RELOADING = "datkeep.reloading";

/** Makes every page fresh after Back and Forward, which otherwise show it as it was left. */
export function freshenOnReturn(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasReloaded = history.state === RELOADING;
  keepDrafts(visit?.type === "navigate" && visit.redirectCount > 0);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted || visit?.type === "back_forward") {
      const isStale = persisted || visit?.transferSize === 0;
      tidy();
      if (isStale && document.querySelector(RELOADS) && !reloadWouldLoseWork()) {
        reload();
      } else if (isStale) {
        renewKeys();
        void renewLists();
      }
      forgetSentForm();
    } else if (wasReloaded) {
      history.replaceState(null, "");
      tidy();
    }
  });
}

/** A notice may have become untrue, and a link that was followed by itself may lead to a deleted save. */
function tidy(): void {
  for (const outdated of document.querySelectorAll("[data-done], [data-results] > :has(> [data-follow])")) {
    outdated.remove();
  }
  restoreDraft();
}

function reloadWouldLoseWork(): boolean {
  return (
    document.querySelector(IRREPLACEABLE) !== null ||
    [...document.querySelectorAll<HTMLElement>(AT_WORK)].some(
      (line) => line.textContent && !line.closest("[hidden]"),
    ) ||
    reloadWouldLoseDraft()
  );
}

function reload(): void {
  document.body.style.visibility = "hidden"; // Nobody should see or use the stale page meanwhile.
  history.replaceState(RELOADING, "");
  location.reload();
}

/** With its old key, a form that is sent again would get its first answer, and do nothing. */
function renewKeys(): void {
  for (const key of document.querySelectorAll<HTMLInputElement>("input[name=once]")) {
    key.value = crypto.getRandomValues(new Uint32Array(6)).join("-");
  }
}
