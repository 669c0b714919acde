// What moves by itself. No game goes on behind a dialog, or in a hidden tab.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "./hooks.ts";
import { useIsCovered } from "./input.ts";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** After a stall, the time beyond this is dropped and not caught up with. */
const LONGEST_FRAME_MS = 100;

/** While there is a period, tells `tick` in each frame how many periods have ended. */
export function useTicker(period: number | false, tick: (count: number) => void): void {
  const latest = useLatest(tick);
  const isCovered = useIsCovered();
  useLayoutEffect(() => {
    if (period === false || isCovered) return undefined;
    let last = performance.now();
    // Half a period is enough for the first tick, so that a start is felt at once.
    let owed = period / 2;
    let frame = requestAnimationFrame(function run(now) {
      frame = requestAnimationFrame(run);
      owed += Math.min(now - last, LONGEST_FRAME_MS);
      last = now;
      if (owed >= period) latest.current(Math.floor(owed / period));
      owed %= period;
    });
    return () => cancelAnimationFrame(frame);
  }, [period, isCovered]);
}

/** If there is a delay, runs `action` after that many milliseconds, once for each `subject`. */
export function useDelay(subject: unknown, delay: number | false, action: () => void): void {
  const latest = useLatest(action);
  const isCovered = useIsCovered();
  useLayoutEffect(() => {
    if (delay === false || isCovered) return undefined;
    const timer = setTimeout(() => latest.current(), delay);
    return () => clearTimeout(timer);
  }, [subject, delay, isCovered]);
}

/** Goes from 0 to 1 in `duration` milliseconds, anew for each `subject`. */
export function useProgress(subject: unknown, duration: number): number {
  const [, redraw] = useState(0);
  const begun = useRef({ subject, at: -Infinity });
  if (begun.current.subject !== subject) begun.current = { subject, at: performance.now() };
  const isInstant = duration === 0 || reducedMotion.matches;
  if (isInstant) begun.current.at = -Infinity;
  const progress = Math.min(1, (performance.now() - begun.current.at) / duration);
  useLayoutEffect(() => {
    const frame = progress < 1 ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(frame);
  });
  return progress;
}
