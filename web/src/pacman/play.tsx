import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goBack } from "../browser/address.ts";
import { useEvent } from "../browser/hooks.ts";
import { NEWS_TIME, RESULT_TIME, useIsCovered, useKeys, useScreen } from "../browser/input.ts";
import { useTicker } from "../browser/timers.ts";
import { facts, type RoundScene } from "../engine/bindings.js";
import { Menu } from "../games/menu.tsx";
import { leave, Playing, useKeeping } from "../games/playing.tsx";
import type { Session } from "../games/session.ts";
import { useLang, useTexts, useWords } from "../language.ts";
import { Cabinet } from "../parts/cabinet.tsx";
import { Button } from "../parts/controls.tsx";
import { KeyList, Rules } from "../parts/help.tsx";
import { submitScore } from "./best-score.ts";
import { Legend } from "./legend.tsx";
import { Banner, MazeView } from "./maze-view.tsx";
import { Score, soundStep } from "./score.tsx";
import { Steering } from "./steering.tsx";

/** A game is "stopped" after ESC. It shows its score as at its end, but it can go on. */
type Mode = RoundScene["mode"] | "stopped";

export function Pacman({ settings }: { settings: URLSearchParams }) {
  return <Playing name="pacman" settings={settings} View={Game} />;
}

function Game({ session }: { session: Session<"pacman"> }) {
  const lang = useLang();
  const t = useTexts();
  const { label } = useWords();
  const { game } = session;
  const [changes, setChanges] = useState(0);
  const [isStopped, setStopped] = useState(false);
  const round = useMemo(() => game.scene(lang), [changes, lang]);
  const { maze } = round;
  const mode: Mode = isStopped ? "stopped" : round.mode;
  const change = (action: () => void) => {
    action();
    setChanges((count) => count + 1);
  };
  const pause = () => change(() => game.pause());
  const resume = () => {
    setStopped(false);
    if (round.mode === "paused") change(() => game.togglePause());
  };
  const stop = () => {
    pause();
    setStopped(true);
  };
  const isWaiting = mode === "paused" || mode === "stopped";

  const ranked = session.isTakenOver ? null : round.difficulty;
  const { score, phase } = maze.state;
  const best = useMemo(() => (ranked ? submitScore(ranked, score) : 0), [score]);
  session.bestBefore ??= best;
  const isNewBest = score === best && score > session.bestBefore;
  const standing = isNewBest ? label.NewBestScore : `${label.BestScore} ${best}`;

  const stepTime = useMemo(() => 1000 / facts().stepsPerSecond, []);
  useTicker(round.needsBeats && !isStopped && stepTime, () => change(() => game.beat()));
  useLayoutEffect(() => void (changes > 0 && soundStep(maze)), [maze.state.steps]);
  const isCovered = useIsCovered();
  useLayoutEffect(() => void (isCovered && pause()), [isCovered]);
  useEvent("blur", ({ target }) => target === window && pause());
  useKeeping(session, mode);
  useScreen(`${phase} ${round.lives}`, mode === "over" ? RESULT_TIME : NEWS_TIME);
  useScreen(`${isStopped}`);
  useKeys({
    enter: mode === "over" ? () => session.playAgain("fresh") : isWaiting ? resume : pause,
    r: mode === "over" && (() => retry(session)),
    escape: mode === "over" || isStopped ? () => leave(session) : stop,
  });

  const keys = (
    <KeyList
      keys={[
        [[t.arrows, "WASD"], t.move],
        [["ENTER"], t.pause],
        [["ESC"], t.stop],
      ]}
    />
  );
  const help = (
    <>
      <Rules text={round.rules} />
      <Legend />
      {keys}
    </>
  );
  const description = session.summary.description[lang];
  return (
    <Cabinet
      class="steered"
      title="Pac-Man"
      subtitle={ranked ? description : `${description} · ${label.NoBestScore}`}
      menu={<Menu session={session} help={help} />}
      score={
        <Score
          scene={maze}
          lives={round.lives}
          second={ranked ? [label.BestScore, best] : undefined}
        />
      }
      stage={
        <MazeView scene={maze} stepTime={stepTime} isBeacon={mode !== "running" && !maze.capture}>
          <div role="status">
            <News
              {...{ session, round, mode }}
              standing={ranked ? standing : label.NoBestScore}
              onResume={resume}
            />
          </div>
        </MazeView>
      }
      bar={
        <div class="joystick">
          <Steering onSteer={(way) => isStopped || change(() => game.steer(way))} />
          <Button
            icon={isWaiting ? "play" : "pause"}
            label={isWaiting ? t.resume : t.pause}
            disabled={mode === "over" || mode === "ready"}
            onClick={isWaiting ? resume : pause}
          />
        </div>
      }
    >
      <Legend />
      {keys}
    </Cabinet>
  );
}

/** A game that was taken over is tried again from its replay. */
function retry(session: Session<"pacman">): void {
  if (session.isTakenOver) goBack();
  else session.playAgain("same");
}

interface NewsProps {
  session: Session<"pacman">;
  round: RoundScene;
  mode: Mode;
  /** How the score stands against the best. */
  standing: string;
  onResume: () => void;
}

/** What the game says whenever it is not running. */
function News({ session, round: { maze, banner }, mode, standing, onResume }: NewsProps) {
  const t = useTexts();
  const { label } = useWords();
  const result = (
    <p class="prompt">
      {label.Score} {maze.state.score} · {standing}
    </p>
  );
  const resume = (
    <Button icon="play" class="primary" onClick={onResume}>
      {t.resume} <kbd>ENTER</kbd>
    </Button>
  );
  switch (mode) {
    case "running":
      return null;
    case "paused":
      return (
        <Banner scene={maze} title={label.Paused}>
          {resume}
        </Banner>
      );
    case "ready":
      return (
        <Banner scene={maze} title={banner[0]}>
          {banner[1] && <p>{banner[1]}</p>}
          {!maze.capture && <p class="prompt keys-only">{label.PressAnArrow}</p>}
          {!maze.capture && <p class="prompt touch-only">{t.swipeToStart}</p>}
        </Banner>
      );
    case "stopped":
      return (
        <Banner scene={maze} title={t.stopped}>
          {result}
          <div class="row">
            {resume}
            <Button icon="save" onClick={() => session.save()}>
              {t.save}
            </Button>
            <Button onClick={() => leave(session)}>
              {session.isTakenOver ? t.back : t.menu} <kbd>ESC</kbd>
            </Button>
          </div>
        </Banner>
      );
    case "over":
      return (
        <Banner scene={maze} title={label.GameOver}>
          <p>{maze.capture?.text}</p>
          {result}
          <div class="row">
            <Button class="primary" onClick={() => session.playAgain("fresh")}>
              {t.playAgain} <kbd>ENTER</kbd>
            </Button>
            <Button onClick={() => retry(session)}>
              {session.isTakenOver ? t.back : t.repeatSeed} <kbd>R</kbd>
            </Button>
          </div>
        </Banner>
      );
  }
}
