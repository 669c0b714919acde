import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goBack } from "../browser/address.ts";
import { useKeys } from "../browser/input.ts";
import type { Outline } from "../engine/bindings.js";
import { engine } from "../engine/load.ts";
import { ReplayWorker } from "../engine/replay-worker.ts";
import { useTexts } from "../language.ts";
import { Button } from "../parts/controls.tsx";
import { Problem } from "../parts/problem.tsx";
import { explain, type Text } from "../texts.ts";
import { Player } from "./player.tsx";
import { find, keep } from "./sources.ts";

/** Finds and loads the record of an address, and then shows the player. */
export function Watch({ settings }: { settings: URLSearchParams }) {
  const t = useTexts();
  const source = useMemo(() => find(settings), []);
  const failure = `${t.cannotOpen} ${source?.name ?? ""}`;
  useKeys({ escape: goBack });
  if (!source) return <Problem title={t.record} cause={t.openAgain} />;
  if (typeof source.record !== "string") return <Problem title={failure} cause={source.record} />;
  return <Loader json={source.record} name={source.name} settings={settings} failure={failure} />;
}

interface Props {
  json: string;
  name?: string;
  settings: URLSearchParams;
  /** The title of a failure. */
  failure: string;
}

function Loader({ json, name, settings, failure }: Props) {
  const t = useTexts();
  const [progress, setProgress] = useState(0);
  const [outline, setOutline] = useState<Outline>();
  const [problem, setProblem] = useState<Text>();
  const worker = useMemo(() => new ReplayWorker(setProgress), []);
  const fail = (error: unknown) => setProblem(explain(error));

  useLayoutEffect(() => {
    engine
      .then((module) => worker.call("open", { module, json }))
      .then(setOutline)
      .then(() => keep(settings, json, name), fail);
    return () => worker.close();
  }, []);

  if (problem) return <Problem title={failure} cause={problem} />;
  if (outline) return <Player {...{ worker, outline, json, name, settings }} onFail={fail} />;
  return (
    <div class="notice late">
      <h1 id="loading">{t.loading}</h1>
      <p>{name}</p>
      <progress value={progress} aria-labelledby="loading" />
      <Button onClick={goBack}>{t.cancel}</Button>
    </div>
  );
}
