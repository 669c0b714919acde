// Decides who gets each key and each tap.
//
// A "screen" here is anything that offers other choices than were there before: an address, a
// dialog, or a turn of a game. A press that was meant for the last screen is dropped. That is:
// - the second half of a double press, if the first half changed the screen;
// - a key or a finger that has stayed down since the last screen;
// - any move in the first moments of news that the player did not expect.
// Every other press acts at once, so a quick player never waits.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onMove } from "./address.ts";
import { useChanges, useLatest } from "./hooks.ts";

/** The milliseconds for which news takes no move. They are longer for the end of a game. */
export const NEWS_TIME = 500;
export const RESULT_TIME = 1200;

const DOUBLE_PRESS_MS = 400;
const DOUBLE_TAP_PIXELS = 44;
const CONTROLS = "a, button, input, label, select, summary";
/** The parts of a game that make moves. Its menu always works. */
const MOVES = ".stage, .bar";

/** The action of each key, which goes by its name in lower case. */
export type Keys = Record<string, (() => void) | false>;

interface Press {
  /** The name of a key, or the place of a tap. */
  what: string | { x: number; y: number };
  time: number;
  screen: number;
}

let screen = 0;
let newsEndsAt = 0;
/** The latest press that was not dropped. */
let lastPress: Press | undefined;
/** The finger or the mouse button that went down last. */
let gesture: { press: Press; isDropped: boolean; isMove: boolean } | undefined;
/** The control that has the focus only because it was clicked. It does not keep the keys. */
let clicked: Element | null = null;
let prompt: HTMLInputElement | null = null;
let openDialogs = 0;
const keyMaps = new Set<{ current: Keys }>();
const cover = new EventTarget();

function beginScreen(newsTime = 0): void {
  screen += 1;
  newsEndsAt = newsTime > 0 ? performance.now() + newsTime : 0;
}

/** Takes the focus from a control, so that no key goes to it. */
export function focusGame(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** A new screen begins whenever `subject` changes. For `newsTime` it takes no move. */
export function useScreen(subject: string | number, newsTime = 0): void {
  const shown = useRef(subject);
  useLayoutEffect(() => {
    if (shown.current === subject) return;
    shown.current = subject;
    beginScreen(newsTime);
    // The button that made the move may now stand for another.
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest(MOVES)) focusGame();
  }, [subject]);
}

/** Only arrows repeat while they are held. */
export function useKeys(keys: Keys): void {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    keyMaps.add(latest);
    return () => void keyMaps.delete(latest);
  }, []);
}

/** Whatever is typed, and is no key of the screen, goes to this field. */
export function usePrompt(field: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    prompt = field.current;
    return () => void (prompt = null);
  }, []);
}

/** While the component is there, it covers the game and has all the keys. */
export function useCover(): void {
  useLayoutEffect(() => {
    const count = (change: number) => {
      openDialogs += change;
      beginScreen();
      cover.dispatchEvent(new Event("change"));
    };
    count(1);
    return () => count(-1);
  }, []);
}

/** Whether the game is behind a dialog, or its tab is hidden. */
export function useIsCovered(): boolean {
  useChanges(cover);
  return openDialogs > 0 || document.hidden;
}

/** Whether the finger that is down was put there for this screen. */
export function isGestureMeant(): boolean {
  return gesture?.isDropped === false && gesture.press.screen === screen;
}

function isSecondHalf({ what, time }: Press): boolean {
  if (!lastPress || lastPress.screen === screen) return false;
  if (time - lastPress.time >= DOUBLE_PRESS_MS) return false;
  const before = lastPress.what;
  if (typeof what === "string" || typeof before === "string") return what === before;
  return Math.hypot(what.x - before.x, what.y - before.y) < DOUBLE_TAP_PIXELS;
}

/** Notes a press, unless it was meant for the last screen. */
function accept(press: Press, isMove: boolean): boolean {
  if (isSecondHalf(press) || (isMove && press.time < newsEndsAt)) return false;
  lastPress = press;
  return true;
}

function isTyping(key: string): boolean {
  return (key.length === 1 && key !== " ") || key === "backspace";
}

function pressesButtons(key: string): boolean {
  return key === "enter" || key === " ";
}

/** Whether the user went to this control with TAB, and it has a use for the key. */
function keepsKey(control: Element, key: string): boolean {
  if (key === "escape" || control === prompt || clicked?.contains(control)) return false;
  if (control.matches("select")) return true;
  if (control.matches("[type=range]")) return /^(arrow|page|home|end)/.test(key);
  return pressesButtons(key) && control.matches(CONTROLS);
}

function onKeyDown(event: KeyboardEvent): void {
  // A form that the browser fills in sends events with no key.
  if (!event.key || !(event.target instanceof Element)) return;
  const { target } = event;
  const key = event.key.toLowerCase();
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  // Some keyboards need AltGr for "?", and Windows reports it as Ctrl and Alt.
  if (hasModifier && !event.getModifierState("AltGraph")) return;
  if (key === "tab") {
    if (openDialogs === 0) clicked = null;
    return;
  }

  const isForGame = keyMaps.size > 0 && openDialogs === 0 && !keepsKey(target, key);
  const action = isForGame && [...keyMaps].map((keys) => keys.current[key]).find(Boolean);
  const isMove = key !== "escape" && (!!action || (pressesButtons(key) && !!target.closest(MOVES)));
  const isMeant = event.repeat
    ? lastPress?.what === key && lastPress.screen === screen
    : accept({ what: key, time: event.timeStamp, screen }, isMove);
  if (!isMeant) return event.preventDefault();
  if (!isForGame) return;

  if (action || (pressesButtons(key) && clicked?.contains(target) && target !== prompt)) {
    event.preventDefault();
    if (target !== prompt && clicked?.contains(target)) focusGame();
    if (action && (!event.repeat || key.startsWith("arrow"))) action();
  } else if (target !== prompt && isTyping(key)) {
    // The browser then types this very key, in place of the field's text.
    prompt?.focus();
    prompt?.select();
  }
}

function onPointerDown(event: PointerEvent): void {
  if (!(event.target instanceof Element)) return;
  const press = { what: { x: event.clientX, y: event.clientY }, time: event.timeStamp, screen };
  const isMove = openDialogs === 0 && event.target.closest(MOVES) !== null;
  gesture = { press, isMove, isDropped: !accept(press, isMove) };
  if (openDialogs === 0) clicked = event.target.closest(CONTROLS);
}

function onClick(event: MouseEvent): void {
  // A click that a key or a script makes has no count.
  if (event.detail === 0 || !gesture) return;
  if (gesture.isDropped || (gesture.isMove && !isGestureMeant())) {
    event.preventDefault();
    event.stopPropagation();
  }
  // The wait for a second half starts when the first one ends.
  gesture.press.time = event.timeStamp;
  gesture = undefined;
}

function onMouseDown(event: MouseEvent): void {
  // A tap that is dropped must not give the focus to a field, which would open a phone's keyboard.
  if (gesture?.isDropped) event.preventDefault();
}

addEventListener("keydown", onKeyDown, { capture: true });
addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("click", onClick, { capture: true });
document.addEventListener("visibilitychange", () => cover.dispatchEvent(new Event("change")));
onMove(() => beginScreen());
