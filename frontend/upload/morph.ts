/** The viewer puts these into a card, so no answer has them. */
const VIEWER = ".run-player, .run-study, [data-card] > .notice";
const FIELD = "input:not([type=hidden]), select, textarea";

/** Elements of two answers are the same element if they have the same identity, and the same place among those that do. */
function identity(element: Element): string {
  const names = element.hasAttribute("data-replay")
    ? ["data-replay"]
    : ["class", "name", "data-practice", "data-category"];
  return [element.tagName, ...names.map((name) => element.getAttribute(name))].join(" ");
}

/**
 * Changes an element until it looks like a fresh one. What is in both stays in place, so a new answer does not take the
 * focus, close what the visitor opened, or swallow a click.
 *
 * @param sent selects the fields whose values went with the request. Any other field stays as it is
 */
export function morph(old: Element, fresh: Element, sent: string): void {
  const isField = old.matches(FIELD);
  if (isField ? !old.matches(sent) : old.isEqualNode(fresh) && !old.querySelector(FIELD)) {
    return;
  }
  const { value, checked } = fresh as HTMLInputElement;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (name !== "open" && name !== "class" && wanted !== old.getAttribute(name)) {
      wanted === null ? old.removeAttribute(name) : old.setAttribute(name, wanted);
    }
  }
  morphChildren(old, fresh, sent);
  const field = old as HTMLInputElement;
  if (isField && (field.value !== value || field.checked !== checked)) {
    Object.assign(field, field.type === "checkbox" ? { checked } : { value });
  }
}

function morphChildren(old: Element, fresh: Element, sent: string): void {
  const own = () => [...old.childNodes].filter((node) => !(node instanceof Element && node.matches(VIEWER)));
  const unused = new Map<string, Element[]>();
  for (const child of own().filter((node) => node instanceof Element)) {
    unused.set(identity(child), [...(unused.get(identity(child)) ?? []), child]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const same = node instanceof Element && unused.get(identity(node))?.shift();
    if (same) {
      morph(same, node, sent);
    }
    return same || node;
  });
  // Moving an element would take its focus, so the others leave first, and the new ones go in between.
  const staying = new Set(wanted);
  for (const node of own().filter((child) => !staying.has(child))) {
    node.remove();
  }
  const inPlace = own();
  for (const node of wanted) {
    const at = inPlace.indexOf(node);
    if (at !== 0) {
      old.insertBefore(node, inPlace[0] ?? null);
    }
    if (at >= 0) {
      inPlace.splice(at, 1);
    }
  }
}
