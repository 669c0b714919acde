// Brings the reader back to the same place in the report, after a look at a game.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addressOf, amend } from "../browser/address.ts";
import { useEvent } from "../browser/hooks.ts";
import { follow } from "../parts/controls.tsx";

/** How far the page and each of its tables were scrolled. */
let offsets: ScrollToOptions[] | undefined;
/** The place of the link that was followed last, among all the report's links. */
let followed = -1;

/** It gives the listener for clicks on the report. After a replay, `settings` name its game. */
export function usePlace(report: RefObject<HTMLElement | null>, settings: URLSearchParams) {
  const links = () => [...(report.current?.querySelectorAll("a") ?? [])];
  const scrollers = () => [
    document.documentElement,
    ...(report.current?.querySelectorAll(".scroller") ?? []),
  ];
  const remember = () => {
    offsets = scrollers().map(({ scrollLeft, scrollTop }) => ({
      left: scrollLeft,
      top: scrollTop,
    }));
  };
  useEvent("scroll", remember);
  useLayoutEffect(() => {
    if (offsets) {
      links()[followed]?.focus({ preventScroll: true });
      scrollers().forEach((scroller, i) => scroller.scrollTo(offsets?.[i]));
      return;
    }
    // The page was loaded anew, so only the address knows the place.
    const game = { bot: settings.get("bot") ?? "", seed: settings.get("seed") ?? "" };
    const address = addressOf("watch", game);
    links()
      .findLast((link) => link.getAttribute("href") === address)
      ?.focus();
  }, []);

  return (event: MouseEvent) => {
    const link = (event.target as Element).closest("a");
    const address = link?.getAttribute("href");
    if (!link || !address) return;
    remember();
    followed = links().indexOf(link);
    amend(address.replace("#watch", "#report"));
    follow(event, address);
  };
}
