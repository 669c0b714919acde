import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../engine/bindings.js";
import type { ReplayWorker } from "../engine/replay-worker.ts";
import type { Wanted } from "../engine/worker.ts";

export interface Shown {
  frame: Frame;
  step: number;
  isNextLife: boolean;
  /** Whether it is the step after the one shown before it. */
  follows: boolean;
}

/** The latest frame that has come. One is asked for at a time, so a drag builds no queue. */
export function useFrame(worker: ReplayWorker, wanted: Wanted, onFail: (error: unknown) => void) {
  const [shown, setShown] = useState<Shown>();
  const asked = useRef({ key: "", isPending: false });
  useLayoutEffect(() => {
    const key = JSON.stringify(wanted);
    if (asked.current.isPending || asked.current.key === key) return;
    asked.current = { key, isPending: true };
    worker.call("frame", wanted).then((frame) => {
      asked.current.isPending = false;
      const { step, isNextLife } = wanted;
      setShown({ frame, step, isNextLife, follows: shown?.step === step - 1 });
    }, onFail);
  });
  return shown;
}
