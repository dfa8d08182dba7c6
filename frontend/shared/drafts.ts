// A draft is what the visitor has typed into a page's forms. It is kept for the tab, so that it outlives a reload after Back.

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Entry {
  action: string;
  /** The form's buttons and hidden values tell it from other forms that have the same action. */
  marks: string[];
  name: string;
  /** This is the value of a checkbox or a radio button, which shares its name with others. */
  box: string | null;
  state: string | boolean;
  sent: boolean;
}

const LAST_SENT = "datkeep.sent";
/** Two entries of the history may have one address, so the address serves only where a browser does not name its entries. */
const { navigation } = window as { navigation?: { currentEntry: { key: string } | null } };
const KEY = `datkeep.draft.${navigation?.currentEntry?.key ?? location.pathname + location.search}`;

/** This is the form by which the visitor left the page, if they did. */
let sentForm: EventTarget | null = null;

/** A zone's results belong to the zone's own script. */
function fieldsOfPage(): Control[] {
  const all = document.querySelectorAll<Control>(
    ":is(form[method=post], form[role=search]) :is(input:not([type=hidden]), textarea, select)[name]",
  );
  return [...all].filter((field) => !field.closest("[data-results]"));
}

function isBox(field: Control): field is HTMLInputElement & { type: "checkbox" | "radio" } {
  return field.type === "checkbox" || field.type === "radio";
}

/** A file cannot be stored, and a password must not be. */
function canBeStored(field: Control): boolean {
  return field.type !== "file" && field.type !== "password";
}

function stateOf(field: Control): string | boolean {
  return isBox(field) ? field.checked : field.value;
}

/** Returns the state that the site gave a field. */
function givenState(field: Control): string | boolean {
  if (field instanceof HTMLSelectElement) {
    return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
  }
  return isBox(field) ? field.defaultChecked : field.defaultValue;
}

function describe(field: Control): Pick<Entry, "action" | "marks" | "name" | "box"> {
  const marks = field.form?.querySelectorAll<HTMLInputElement | HTMLButtonElement>("[type=hidden], button") ?? [];
  return {
    action: field.form?.getAttribute("action") ?? "",
    marks: [...marks]
      .filter((mark) => mark.name !== "once")
      .map((mark) => `${mark.name}=${mark.value} ${mark.textContent}`),
    name: field.name,
    box: isBox(field) ? field.value : null,
  };
}

function read(key: string): Entry[] {
  return JSON.parse(sessionStorage.getItem(key) ?? "[]") as Entry[];
}

function write(key: string, draft: Entry[]): void {
  if (draft.length > 0) {
    sessionStorage.setItem(key, JSON.stringify(draft));
  } else {
    sessionStorage.removeItem(key);
  }
}

/** The visitor may have blocked the storage. Returns whether the work was done. */
function withStorage(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

function typedFields(): Control[] {
  return fieldsOfPage().filter((field) => stateOf(field) !== givenState(field));
}

/** Stores the draft whenever the page is left. It also drops from the last page's draft the form that has led here. */
export function keepDrafts(wasRedirected: boolean): void {
  withStorage(() => {
    const from = sessionStorage.getItem(LAST_SENT);
    sessionStorage.removeItem(LAST_SENT);
    // Only a form that was taken redirects, unless the login had ended. After a failure, Back gives the text again.
    if (from && wasRedirected && location.pathname !== "/admin/login") {
      write(
        from,
        read(from).filter((entry) => !entry.sent),
      );
    }
  });
  addEventListener("submit", (event) => {
    sentForm = event.defaultPrevented ? null : event.target;
  });
  addEventListener("pagehide", () =>
    withStorage(() => {
      const draft = typedFields()
        .filter(canBeStored)
        .map((field) => ({ ...describe(field), state: stateOf(field), sent: field.form === sentForm }));
      write(KEY, draft);
      if (sentForm) {
        sessionStorage.setItem(LAST_SENT, KEY);
      }
    }),
  );
}

/** Gives each field the state that the site gave it, unless the draft has another. This overrules what the browser remembers. */
export function restoreDraft(): void {
  withStorage(() => {
    const fields = fieldsOfPage().filter(canBeStored);
    const states = new Map(fields.map((field) => [field, givenState(field)]));
    for (const entry of read(KEY)) {
      const [best] = fields
        .filter((field) => field.name === entry.name)
        .map((field) => ({ field, ...describe(field) }))
        .filter(({ action, box }) => action === entry.action && box === entry.box)
        .map(({ field, marks }) => ({ field, shared: marks.filter((mark) => entry.marks.includes(mark)).length }))
        .sort((a, b) => b.shared - a.shared);
      if (best) {
        states.set(best.field, entry.state);
        best.field.closest("details")?.setAttribute("open", "");
      }
    }
    for (const [field, state] of states) {
      if (stateOf(field) !== state) {
        Object.assign(field, typeof state === "boolean" ? { checked: state } : { value: state });
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }
  });
}

/** Whether a reload would lose something that the visitor typed or chose, and did not send. */
export function reloadWouldLoseDraft(): boolean {
  const hasStorage = withStorage(() => sessionStorage.length);
  return typedFields().some((field) => field.form !== sentForm && !(hasStorage && canBeStored(field)));
}

/** Call this once the visitor is back on the page, since they may now leave it in another way. */
export function forgetSentForm(): void {
  sentForm = null;
}
