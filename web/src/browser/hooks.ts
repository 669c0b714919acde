import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Listens on the window, which also hears the document's events. */
export function useEvent<Name extends keyof (WindowEventMap & DocumentEventMap)>(
  name: Name,
  listener: (event: (WindowEventMap & DocumentEventMap)[Name]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const hear = (event: Event) => latest.current(event as Parameters<typeof listener>[0]);
    addEventListener(name, hear, { capture: true });
    return () => removeEventListener(name, hear, { capture: true });
  }, [name]);
}

/** Draws the component again whenever `source` sends a "change" event. */
export function useChanges(source: EventTarget): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setCount((count) => count + 1);
    source.addEventListener("change", redraw);
    return () => source.removeEventListener("change", redraw);
  }, [source]);
}
