// The part of the address after `#`: a screen and its settings, as in `#pacman?lives=3&seed=7`.
// A sandboxed frame may not use the history, so there the page only remembers where it is.

export interface Place {
  screen: string;
  settings: URLSearchParams;
  /** It differs each time that the page goes somewhere, even to where it already is. */
  visit: number;
}

/** Safari allows 100 changes of the address in 30 seconds, and moves to other screens need some. */
const AMEND_EVERY_MS = 500;

const listeners = new Set<(place: Place) => void>();
/** The addresses that led here, for the page's own Back button. */
const trail: string[] = [];
let current = location.hash;
let visits = 0;
let amendment: number | undefined;

export function addressOf(screen: string, settings?: URLSearchParams | Record<string, string>) {
  const sorted = new URLSearchParams(settings);
  sorted.sort();
  const query = sorted.toString();
  return query ? `#${screen}?${query}` : `#${screen}`;
}

export function parseAddress(address: string): Omit<Place, "visit"> {
  const [, screen = "", query] = /^#?([^?]*)\??(.*)$/s.exec(address) ?? [];
  return { screen, settings: new URLSearchParams(query) };
}

export function here(): Place {
  return { ...parseAddress(current), visit: visits };
}

export function onMove(listener: (place: Place) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function show(method: "pushState" | "replaceState"): void {
  try {
    if (location.hash !== current) history[method](null, "", current || "#");
  } catch {
    // This is a sandboxed frame.
  }
}

function arrive(address: string): void {
  current = address;
  visits += 1;
  // The new screen may amend its address at once.
  clearTimeout(amendment);
  amendment = undefined;
  for (const listener of listeners) listener(here());
}

export function go(address: string): void {
  show("replaceState");
  if (address !== current) trail.push(current);
  arrive(address);
  show("pushState");
}

export function goBack(): void {
  const earlier = trail.splice(0);
  go(earlier.pop() ?? "#home");
  trail.splice(0, trail.length, ...earlier);
}

/** Changes the address of the screen that is showing, with no new entry in the history. */
export function amend(address: string): void {
  current = address;
  if (amendment !== undefined || location.hash === current) return;
  show("replaceState");
  amendment = window.setTimeout(() => {
    amendment = undefined;
    amend(current);
  }, AMEND_EVERY_MS);
}

// A screen is drawn after the browser would have scrolled to its old place.
history.scrollRestoration = "manual";

addEventListener("popstate", () => {
  if (trail.at(-1) === location.hash) trail.pop();
  else trail.push(current);
  arrive(location.hash);
});
