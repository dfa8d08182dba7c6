// Release 0.1.0 kept secret links in local storage. The site keeps them now, and this file hands the old ones over.
import { find, make } from "./dom";
import { storage } from "./storage";

interface OldLink {
  key: string;
  path: string;
  label: string;
}

function oldLinks(kind: string): OldLink[] {
  const prefix = `datkeep.link.${kind}.`;
  return Object.entries<string>(storage() ?? {})
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, label]) => ({ key, path: key.slice(prefix.length), label }));
}

/** Returns the secrets of the player links that have not been handed over yet. */
export function oldPlayerSecrets(): string[] {
  return oldLinks("player").map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
}

/** Adds to a list the old links that the site does not have, and returns all the old links of the list's kind. */
function complete(section: HTMLElement): (OldLink & { listed: boolean })[] {
  const list = find(section, "ul", HTMLUListElement);
  const paths = new Set([...list.querySelectorAll("a")].map((link) => link.pathname));
  const links = oldLinks(section.dataset.remembered ?? "").map((link) => ({ ...link, listed: paths.has(link.path) }));
  for (const { path, label } of links.filter(({ listed }) => !listed)) {
    list.append(make("li", {}, make("a", { href: path }, label)));
    section.hidden = false;
  }
  return links;
}

/**
 * Opens each old link that belongs in one of the page's lists, which makes the site keep it. A link leaves local storage
 * only once the site has listed it, or has said that it leads nowhere.
 */
export async function handOverOldLinks(): Promise<void> {
  const links = [...document.querySelectorAll<HTMLElement>("[data-remembered]")].flatMap(complete);
  // The listed links are opened too, since 0.1.0 had the site keep them for only 30 days.
  for (const { key, path, listed } of links) {
    const answer = await fetch(path, { headers: { Accept: "text/html" } }).catch(() => undefined);
    await answer?.blob().catch(() => undefined); // A request stays open until its answer has been read.
    if (answer?.status === 404 || (answer?.ok && listed)) {
      storage()?.removeItem(key);
    }
  }
}
