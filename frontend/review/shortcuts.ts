const RESEND_MS = 3000;

/** What Enter in a reason field does: the action that the moderator last asked for. */
let wanted: string | undefined;

/** Keys for the dashboard: `data-key` presses or focuses an element, and j, k and x work on rows. */
export function enableShortcuts(): void {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const handled = isTextField(event.target) ? inField(event.target, event.key) : onPage(event);
    if (handled) {
      event.preventDefault();
    }
  });
  for (const form of document.querySelectorAll<HTMLFormElement>("[data-decision]")) {
    guard(form);
  }
  const all = document.querySelector<HTMLInputElement>("[data-tick-all]");
  all?.addEventListener("change", () => {
    for (const box of document.querySelectorAll<HTMLInputElement>("[data-row] input")) {
      box.checked = all.checked;
    }
  });
}

/** A double click sends one decision. The style sheet keeps its second half from the next run's buttons. */
function guard(form: HTMLFormElement): void {
  let sent = false;
  form.addEventListener("click", (event) => {
    if (event.target instanceof HTMLButtonElement) {
      want(event.target.value);
    }
  });
  form.addEventListener("submit", (event) => {
    if (sent) {
      event.preventDefault();
    }
    sent = true;
    // The moderator may stop the page from loading, or come back to it.
    setTimeout(() => {
      sent = false;
    }, RESEND_MS);
  });
}

/** Whether a decision has only just led to this run, so that a key was meant for the one before. */
function tooSoon(target: HTMLElement): boolean {
  return (
    target instanceof HTMLButtonElement && Boolean(target.closest("[data-after-decision]")?.getAnimations().length)
  );
}

function want(action: string): void {
  wanted = action;
  document.querySelector("[data-enter]")?.setAttribute("placeholder", `Type a reason, and press Enter to ${action}`);
}

function isTextField(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches("textarea, select, input:not([type=checkbox])");
}

function inField(field: HTMLElement, key: string): boolean {
  if (key === "Escape") {
    field.blur();
    return true;
  }
  if (key === "Enter" && field.dataset.enter) {
    field.closest("form")?.querySelector<HTMLElement>(`button[value=${wanted}]`)?.click();
    return true;
  }
  return false;
}

function onPage(event: KeyboardEvent): boolean {
  const target = [...document.querySelectorAll<HTMLElement>("[data-key]")].find((e) => e.dataset.key === event.key);
  if (target) {
    if (tooSoon(target)) {
      return true;
    }
    if (target.dataset.enter) {
      want(target.dataset.enter);
    }
    target.focus();
    // A key that is held down must not decide run after run.
    if (!event.repeat) {
      target.click();
    }
    return true;
  }
  const rows = [...document.querySelectorAll("[data-row]")];
  const at = rows.findIndex((row) => row.contains(document.activeElement));
  if (event.key === "j" || event.key === "k") {
    rows[event.key === "j" ? at + 1 : Math.max(0, at - 1)]?.querySelector("a")?.focus();
    return true;
  }
  if (event.key === "x") {
    rows[at]?.querySelector("input")?.click();
    return true;
  }
  return false;
}
