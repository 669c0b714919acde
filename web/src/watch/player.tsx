import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board, LastMove, Log, MOVE_TIME, Standings } from "../board-game/board.tsx";
import { seatsFor } from "../board-game/seats.tsx";
import { addressOf, amend } from "../browser/address.ts";
import { download, recordName } from "../browser/files.ts";
import { useEvent } from "../browser/hooks.ts";
import { useTicker } from "../browser/timers.ts";
import { facts, type Frame, type Outline } from "../engine/bindings.js";
import type { ReplayWorker } from "../engine/replay-worker.ts";
import { useGameNames } from "../games/kinds.ts";
import { NewGameButton } from "../games/new-game.tsx";
import { takeOver } from "../games/session.ts";
import { useLang, useTexts, useWords } from "../language.ts";
import { Legend } from "../pacman/legend.tsx";
import { Score, soundStep } from "../pacman/score.tsx";
import { Cabinet } from "../parts/cabinet.tsx";
import { Button, Link } from "../parts/controls.tsx";
import { KeyList } from "../parts/help.tsx";
import { Icon } from "../parts/icon.tsx";
import { Closing, Hint, Purse, Table } from "../vinte-um/table.tsx";
import { useFrame } from "./frames.ts";
import { type Position, Positions } from "./position.ts";
import { type Details, PostMortem, ReplayedMaze, Say } from "./post-mortem.tsx";
import { MarkLegend, Transport } from "./transport.tsx";

interface Props {
  worker: ReplayWorker;
  outline: Outline;
  json: string;
  name?: string;
  settings: URLSearchParams;
  onFail: (error: unknown) => void;
}

export function Player({ worker, outline, json, name, settings, onFail }: Props) {
  const lang = useLang();
  const t = useTexts();
  const { label } = useWords();
  const names = useGameNames();
  const { first, seed, summary } = outline;
  const positions = useMemo(() => new Positions(outline), []);
  const [position, setPosition] = useState(positions.at(Number(settings.get("step")) - first));
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [details, setDetails] = useState<Details>({
    hasNotes: true,
    hasOdds: false,
    hasLine: false,
  });
  const { step } = position;
  const isNextLife = positions.isNextLife(position);
  const shown = useFrame(worker, { step, isNextLife, lang, ...details }, onFail);
  const frame = shown?.frame;

  const isPlaying = wantsPlay && !positions.isLast(position);
  const pace = useMemo(() => 1000 / facts().stepsPerSecond, []);
  const stepTime = (frame?.game === "pacman" ? pace : MOVE_TIME) / speed;
  useTicker(isPlaying && stepTime, (beats) => {
    setPosition((now) => positions.afterBeats(now, beats));
  });
  useEvent("visibilitychange", () => document.hidden && setPlaying(false));
  useLayoutEffect(() => {
    amend(addressOf("watch", { ...Object.fromEntries(settings), step: `${first + step}` }));
  }, [step]);
  useLayoutEffect(() => {
    if (frame?.game === "pacman" && shown?.follows && speed <= 1) soundStep(frame.scene);
  }, [shown?.step]);
  if (!shown || !frame) return null;

  const playFromHere = async () => {
    const record = await worker.call("cut", shown.step);
    const mover = frame.game === "board-game" ? frame.scene.player : null;
    takeOver(frame.game, record, { seed, ...(mover ? seatsFor(mover) : {}) });
  };
  const moveTo = (next: Position) => {
    setPlaying(false);
    setPosition(next);
  };

  const parts = (() => {
    switch (frame.game) {
      case "pacman":
        return {
          score: <Score scene={frame.scene} lives={frame.lives} />,
          stage: <ReplayedMaze frame={frame} stepTime={stepTime} details={details} />,
          news: details.hasNotes && <Say frame={frame} outline={outline} />,
          side: <PostMortem {...{ frame, outline, details }} onChange={setDetails} />,
          legend: <Legend />,
        };
      case "vinte-um":
        return {
          score: <Purse scene={frame.scene} />,
          stage: <Table scene={frame.scene} />,
          news: <Closing scene={frame.scene} />,
          side: !frame.scene.closing && <Hint scene={frame.scene} />,
        };
      case "board-game":
        return {
          score: <Standings scene={frame.scene} />,
          stage: (
            <Board scene={frame.scene} step={shown.step} moveTime={shown.follows ? stepTime : 0} />
          ),
          news: <LastMove scene={frame.scene} />,
          side: <Log scene={frame.scene} />,
        };
    }
  })();

  const menu = (
    <div class="menu">
      {settings.has("bot") && (
        <Link to={addressOf("report", settings)} class="button">
          <Icon name="L" />
          {t.tournament}
        </Link>
      )}
      <Button
        icon="joystick"
        class="strong"
        disabled={isOver(frame)}
        onClick={() => void playFromHere().catch(onFail)}
      >
        {t.takeOver}
      </Button>
      <NewGameButton name={frame.game} settings={new URLSearchParams(summary.settings)} />
      <Button
        icon="save"
        onClick={() => download(name ?? recordName(frame.game, seed, outline.bot), json)}
      >
        {t.save}
      </Button>
      {frame.game === "pacman" && (
        <Button icon="options" class="upright-only" onClick={showOptions}>
          {t.options}
        </Button>
      )}
    </div>
  );
  return (
    <Cabinet
      title={names[frame.game]}
      subtitle={
        <>
          <bdi>{outline.bot ?? name ?? t.record}</bdi> · {summary.description[lang]}
        </>
      }
      menu={menu}
      score={parts.score}
      stage={parts.stage}
      isBehind={shown.step !== step || shown.isNextLife !== isNextLife}
      bar={
        <>
          {parts.news}
          {frame.game !== "pacman" && shown.step === outline.steps && !isOver(frame) && (
            <p class="closing">{t.unfinished}</p>
          )}
          <Transport
            {...{ outline, step, isPlaying, speed }}
            onSpeed={setSpeed}
            onSeek={(to) => moveTo(positions.at(to))}
            onStepBack={() => moveTo(positions.previous(position))}
            onStepOn={() => moveTo(positions.next(position))}
            onToggle={() => {
              if (positions.isLast(position)) setPosition(positions.at(0));
              setPlaying(!isPlaying);
            }}
          />
        </>
      }
    >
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

/** An upright screen has them below its first screenful. */
function showOptions(): void {
  document.querySelector(".post-mortem")?.scrollIntoView({ block: "nearest" });
}

function isOver(frame: Frame): boolean {
  if (frame.game === "pacman") return frame.lives === 0;
  return (frame.game === "vinte-um" ? frame.scene.closing : frame.scene.verdict) !== null;
}
