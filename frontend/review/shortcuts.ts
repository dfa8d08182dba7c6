import { shortcutFor } from "../shared/keys";
import { Decision } from "./decision";

const MODIFIERS = ["Control", "Meta", "Alt", "AltGraph", "Shift", "CapsLock"];

type Shortcuts = Record<string, (event: KeyboardEvent) => void>;

/** Keys for the dashboard. None of them presses a button: see {@link Decision}. */
export function enableShortcuts(): void {
  const form = document.querySelector<HTMLFormElement>("[data-decision]");
  const decision = form ? new Decision(form) : undefined;
  const shortcuts: Shortcuts = { ...rowKeys(), ...markedKeys(decision) };

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const inField = target instanceof HTMLElement && target.matches("textarea, select, input:not([type=checkbox])");
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
      if (decision?.isChosen() && (!inField || target === decision.reason)) {
        event.preventDefault(); // or a link with the focus would open in a new tab
        decision.confirm();
      }
    } else if (inField) {
      if (key === "Escape") {
        decision?.choose();
        target.blur();
      }
    } else if (!MODIFIERS.includes(key)) {
      decision?.choose();
      if (typesText(event)) {
        // Otherwise the space or Enter after a word would press the button.
        if (target instanceof HTMLButtonElement) {
          target.blur();
        }
        const shortcut = shortcutFor(event, shortcuts);
        if (shortcut) {
          event.preventDefault();
          shortcut(event);
        } else {
          decision?.focusReason(); // the rest of the word lands there, and is not taken for shortcuts
        }
      }
    }
  });
  document.addEventListener("keyup", ({ key }) => key === "Tab" && keepRowInSight());

  const all = document.querySelector<HTMLInputElement>("[data-tick-all]");
  all?.addEventListener("change", () => {
    for (const box of document.querySelectorAll<HTMLInputElement>("[data-row] input")) {
      box.checked = all.checked;
    }
  });
}

function typesText(event: KeyboardEvent): boolean {
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return !chord && /^(\S|Dead|Process)$/u.test(event.key);
}

/** The key in `data-key` chooses a button, goes to a field, follows a link or ticks a box. */
function markedKeys(decision?: Decision): Shortcuts {
  const keys: Shortcuts = {};
  for (const element of document.querySelectorAll<HTMLElement>("[data-key]")) {
    keys[String(element.dataset.key)] = ({ repeat }) => {
      if (element instanceof HTMLButtonElement) {
        decision?.choose(element);
        if (element.hasAttribute("data-needs-reason")) {
          decision?.focusReason();
        }
      } else if (!repeat) {
        element.focus();
        element.click();
      }
    };
  }
  return keys;
}

function rowKeys(): Shortcuts {
  const rows = [...document.querySelectorAll("[data-row]")];
  const onRow = (act: (at: number) => void) => () => {
    act(rows.findIndex((row) => row.contains(document.activeElement)));
    keepRowInSight();
  };
  return rows.length === 0
    ? {}
    : {
        j: onRow((at) => rows[at + 1]?.querySelector("a")?.focus()),
        k: onRow((at) => rows[Math.max(0, at - 1)]?.querySelector("a")?.focus()),
        x: onRow((at) => rows[at]?.querySelector("input")?.click()),
      };
}

/** The browser takes a row for visible while the bar of buttons covers it. */
function keepRowInSight(): void {
  const row = document.activeElement?.closest("[data-row]");
  const bar = document.querySelector("[data-decision] .sticky");
  row?.scrollIntoView({ block: "nearest" });
  if (row && bar?.clientHeight) {
    scrollBy(0, Math.max(0, Math.ceil(row.getBoundingClientRect().bottom - bar.getBoundingClientRect().top)));
  }
}
