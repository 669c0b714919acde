import { useRef } from "preact/hooks";
import { useEvent } from "../browser/hooks.ts";
import { isGestureMeant, useKeys } from "../browser/input.ts";
import { useTexts } from "../language.ts";
import { Button } from "../parts/controls.tsx";

export type Way = "U" | "L" | "R" | "D";

const KEYS = {
  U: ["arrowup", "w"],
  L: ["arrowleft", "a"],
  R: ["arrowright", "d"],
  D: ["arrowdown", "s"],
};
const WAYS = ["U", "L", "R", "D"] as const;
/** In CSS pixels. */
const SHORTEST_SWIPE = 20;

/** Takes keys and swipes, and shows four buttons on a touch screen. */
export function Steering({ onSteer }: { onSteer: (way: Way) => void }) {
  const t = useTexts();
  useKeys(
    Object.fromEntries(WAYS.flatMap((way) => KEYS[way].map((key) => [key, () => onSteer(way)]))),
  );

  // A finger that stays down can swipe again from where it turned.
  const anchor = useRef<PointerEvent>(null);
  useEvent("pointerdown", (event) => {
    // A thumb slips on the pad, and that is no swipe.
    const isOnMaze = event.target instanceof Element && event.target.closest(".stage");
    anchor.current = isOnMaze ? event : null;
  });
  useEvent("pointerup", () => (anchor.current = null));
  useEvent("pointermove", (event) => {
    if (!anchor.current || !isGestureMeant()) return;
    const dx = event.clientX - anchor.current.clientX;
    const dy = event.clientY - anchor.current.clientY;
    if (Math.hypot(dx, dy) < SHORTEST_SWIPE) return;
    anchor.current = event;
    if (Math.abs(dx) > Math.abs(dy)) onSteer(dx > 0 ? "R" : "L");
    else onSteer(dy > 0 ? "D" : "U");
  });

  return (
    <div class="pad">
      {WAYS.map((way) => (
        <Button
          icon={way}
          class={way}
          label={t.directions[way]}
          onPointerDown={() => isGestureMeant() && onSteer(way)}
          onClick={(event) => event.detail === 0 && onSteer(way)}
        />
      ))}
    </div>
  );
}
