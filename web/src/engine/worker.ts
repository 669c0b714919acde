// Holds one replay, away from the page's thread, so that a long load can be shown and cancelled.

import { type Frame, type FrameOptions, initSync, type Outline, Replay } from "./bindings.js";
import { explain, type Lang, type Text } from "../texts.ts";

export interface Wanted extends FrameOptions {
  step: number;
  lang: Lang;
}

const REPORT_EVERY_MS = 50;
let replay: Replay;

const calls = {
  open({ module, json }: { module: WebAssembly.Module; json: string }): Outline {
    initSync({ module });
    let reported = 0;
    replay = new Replay(json, (progress) => {
      if (performance.now() - reported < REPORT_EVERY_MS) return;
      reported = performance.now();
      reply({ progress });
    });
    return replay.outline();
  },
  frame: ({ step, lang, ...options }: Wanted): Frame => replay.frame(step, lang, options),
  cut: (step: number): string => replay.cut(step),
};

export type Calls = typeof calls;
export type Reply = { progress: number } | { value: unknown } | { refusal: Text };

function reply(message: Reply): void {
  postMessage(message);
}

onmessage = ({ data: [name, argument] }: MessageEvent<[keyof Calls, never]>) => {
  try {
    reply({ value: calls[name](argument) });
  } catch (error) {
    reply({ refusal: explain(error) });
  }
};
