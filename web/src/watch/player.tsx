import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board, Log, MOVE_TIME, Standings, Verdict } from "../board-game/board.tsx";
import { addressOf, amend, go } from "../browser/address.ts";
import { download } from "../browser/files.ts";
import { useEvent, useTicker } from "../browser/hooks.ts";
import { games } from "../browser/stored-records.ts";
import { facts, type Frame, type Outline } from "../engine/bindings.js";
import type { ReplayWorker } from "../engine/replay-worker.ts";
import { useLang, useTexts, useWords } from "../language.ts";
import { Legend } from "../pacman/legend.tsx";
import { Score, soundStep } from "../pacman/score.tsx";
import { Cabinet } from "../parts/cabinet.tsx";
import { Button, Link } from "../parts/controls.tsx";
import { KeyList } from "../parts/help.tsx";
import { Icon } from "../parts/icon.tsx";
import { useGameNames } from "../parts/session.tsx";
import { Closing, Hint, Purse, Table } from "../vinte-um/table.tsx";
import { useFrame } from "./frames.ts";
import { type Details, PostMortem, ReplayedMaze } from "./post-mortem.tsx";
import { MarkLegend, Transport } from "./transport.tsx";

/** For how many steps' time a replay rests on a lost life. */
const CAPTURE_STEPS = 8;

interface Props {
  worker: ReplayWorker;
  outline: Outline;
  json: string;
  name?: string;
  settings: URLSearchParams;
  onFail: (error: unknown) => void;
}

export function Player({ worker, outline, json, name, settings, onFail }: Props) {
  const [lang, t, { label }, names] = [useLang(), useTexts(), useWords(), useGameNames()];
  const { first, steps, seed } = outline;
  const within = (step: number) => Math.max(0, Math.min(steps, Math.floor(step) || 0));
  const [step, setStep] = useState(within(Number(settings.get("step")) - first));
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [details, setDetails] = useState<Details>({
    hasNotes: true,
    hasOdds: false,
    hasLine: false,
  });
  const shown = useFrame(worker, { step, lang, ...details }, onFail);
  const frame = shown?.frame;

  const isPlaying = wantsPlay && step < steps;
  const pace = useMemo(() => 1000 / facts().stepsPerSecond, []);
  const stepTime = (frame?.game === "pacman" ? pace : MOVE_TIME) / speed;
  const rests = frame?.game === "pacman" && frame.scene.capture !== null;
  useTicker(isPlaying && stepTime * (rests ? CAPTURE_STEPS : 1), (count) => {
    setStep((now) => within(now + count));
  });
  useEvent("visibilitychange", () => document.hidden && setPlaying(false));
  useLayoutEffect(() => {
    amend(addressOf("watch", { ...Object.fromEntries(settings), step: `${first + step}` }));
  }, [step]);
  useLayoutEffect(() => {
    if (frame?.game === "pacman" && shown?.follows && speed <= 1) soundStep(frame.scene);
  }, [shown?.step]);
  if (!shown || !frame) return null;

  const takeOver = async () => {
    const record = await worker.call("cut", shown.step);
    // The one who is to move sits down, and the computer takes the other seats.
    const mover = frame.game === "board-game" ? frame.scene.player : null;
    const seats = mover ? { seat1: "computer", [`seat${mover}`]: "person" } : undefined;
    const address = addressOf(frame.game, { from: Date.now().toString(36), seed, ...seats });
    games.put({ address, record });
    go(address);
  };

  const parts = (() => {
    switch (frame.game) {
      case "pacman":
        return {
          score: <Score scene={frame.scene} lives={frame.lives} />,
          stage: <ReplayedMaze frame={frame} stepTime={stepTime} details={details} />,
          side: <PostMortem {...{ frame, outline, details }} onChange={setDetails} />,
          legend: <Legend />,
        };
      case "vinte-um":
        return {
          score: <Purse scene={frame.scene} />,
          stage: <Table scene={frame.scene} />,
          side: frame.scene.closing ? (
            <Closing scene={frame.scene} />
          ) : (
            <Hint scene={frame.scene} />
          ),
        };
      case "board-game":
        return {
          score: <Standings scene={frame.scene} />,
          stage: (
            <Board scene={frame.scene} step={shown.step} moveTime={shown.follows ? stepTime : 0} />
          ),
          side: frame.scene.verdict ? <Verdict scene={frame.scene} /> : <Log scene={frame.scene} />,
        };
    }
  })();

  const title = outline.bot ?? name ?? t.record;
  return (
    <Cabinet
      title={names[frame.game]}
      subtitle={
        <>
          <bdi>{title}</bdi> · {label.Seed} {seed}
        </>
      }
      score={parts.score}
      stage={parts.stage}
      isBehind={shown.step !== step}
      bar={
        <Transport
          {...{ outline, step, isPlaying, speed }}
          onSpeed={setSpeed}
          onSeek={(to) => {
            setPlaying(false);
            setStep(within(to));
          }}
          onToggle={() => {
            if (step === steps) setStep(0);
            setPlaying(!isPlaying);
          }}
        />
      }
    >
      <div class="menu">
        <Button
          icon="joystick"
          class="strong"
          disabled={isOver(frame)}
          onClick={() => void takeOver().catch(onFail)}
        >
          {t.takeOver}
        </Button>
        <Button icon="save" onClick={() => download(name ?? `${frame.game}-${seed}.json`, json)}>
          {t.save}
        </Button>
        {settings.has("bot") && (
          <Link to={addressOf("report", settings)} class="button across">
            <Icon name="L" />
            {t.tournament}
          </Link>
        )}
      </div>
      {parts.side}
      <MarkLegend outline={outline} />
      {parts.legend}
      <KeyList
        keys={[
          [[t.space], t.run],
          [["←", "→"], label.Step],
          [[",", "."], t.mark],
          [["-", "+"], t.speed],
        ]}
      />
    </Cabinet>
  );
}

function isOver(frame: Frame): boolean {
  if (frame.game === "pacman") return frame.lives === 0;
  return (frame.game === "vinte-um" ? frame.scene.closing : frame.scene.verdict) !== null;
}
