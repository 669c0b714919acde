import { useMemo, useState } from "preact/hooks";
import { RESULT_TIME, useKeys, useScreen } from "../browser/input.ts";
import { sound } from "../browser/sound.ts";
import { useDelay } from "../browser/timers.ts";
import type { BoardScene } from "../engine/bindings.js";
import { Menu } from "../games/menu.tsx";
import { CannotStart, leave, Playing, useKeeping } from "../games/playing.tsx";
import type { Session } from "../games/session.ts";
import { useLang, useTexts, useWords } from "../language.ts";
import { Cabinet } from "../parts/cabinet.tsx";
import { Button } from "../parts/controls.tsx";
import { KeyList, Rules } from "../parts/help.tsx";
import { Board, LastMove, Log, MOVE_TIME, Standings } from "./board.tsx";
import { occupant, refuseSeats } from "./seats.tsx";

/** The milliseconds for which the computer lets its die be seen, and a move that changed much. */
const DIE_TIME = 600;
const READING_TIME = 2200;

export function BoardGame({ settings }: { settings: URLSearchParams }) {
  const refusal = refuseSeats(settings);
  if (refusal) return <CannotStart name="board-game" cause={refusal} />;
  return <Playing name="board-game" settings={settings} View={Game} />;
}

function computerDelay({ die, last }: BoardScene): number {
  if (die) return DIE_TIME;
  return last?.rules.length || last?.costsATurn ? MOVE_TIME + READING_TIME : MOVE_TIME;
}

function Game({ session }: { session: Session<"board-game"> }) {
  const lang = useLang();
  const t = useTexts();
  const { label, seats, boardGameRules } = useWords();
  const { game, settings } = session;
  const [moves, setMoves] = useState(game.moves());
  const scene = useMemo(() => game.scene(lang), [moves, lang]);
  const { player, die, ways } = scene;
  const players = seats.map((_, i) => i + 1);
  const computers = players.filter((each) => occupant(settings, each) === "computer");
  const isComputer = player !== null && computers.includes(player);
  const isPerson = player !== null && !isComputer;

  const act = (action: () => void) => {
    action();
    const made = game.scene(lang).last;
    sound(game.isOver() ? "win" : !made ? "roll" : made.rules.length ? "specialFruit" : "tap");
    setMoves(game.moves());
  };
  const roll = () => act(() => game.roll());
  const go = (isClockwise: boolean) => () => act(() => game.go(isClockwise));
  const again = () => session.playAgain("fresh");
  useKeeping(session, moves);
  useScreen(moves, player === null ? RESULT_TIME : 0);
  useDelay(moves, isComputer && computerDelay(scene), () =>
    act(() => (die ? game.goAsComputer() : game.roll())),
  );
  useKeys({
    enter: player === null ? again : isPerson && !die && roll,
    " ": isPerson && !die && roll,
    arrowleft: isPerson && !!die && go(false),
    arrowright: isPerson && !!die && go(true),
    escape: () => leave(session),
  });

  const keys = (
    <KeyList
      keys={[
        [["ENTER"], player === null ? t.playAgain : t.roll],
        [["←", "→"], t.move],
      ]}
    />
  );
  const help = (
    <>
      <Rules text={boardGameRules} />
      {keys}
    </>
  );
  return (
    <Cabinet
      title={label.BoardGame}
      subtitle={session.summary.description[lang]}
      menu={<Menu session={session} help={help} />}
      score={<Standings scene={scene} computers={computers} />}
      stage={<Board scene={scene} step={moves} moveTime={MOVE_TIME} />}
      bar={
        <>
          <LastMove scene={scene} />
          <p class="turn" role="status">
            {player !== null && t.turnOf(seats[player - 1] ?? "")}
            {die && ` · ${t.die(die)}`}
          </p>
          <div class={player === null ? "row moves" : "row moves tall"}>
            {player === null && (
              <Button class="primary" icon="play" onClick={again}>
                {t.playAgain}
              </Button>
            )}
            {player !== null && !(isPerson && die) && (
              <Button
                class="primary"
                icon={isPerson ? "die" : "computer"}
                disabled={!isPerson}
                onClick={roll}
              >
                {isPerson ? t.roll : t.computer}
              </Button>
            )}
            {isPerson &&
              ways.toReversed().map(({ isClockwise, name, prospect }) => (
                <Button
                  class="strong way"
                  icon={isClockwise ? "clockwise" : "anticlockwise"}
                  onClick={go(isClockwise)}
                >
                  <span>
                    {name} <small>{prospect}</small>
                  </span>
                </Button>
              ))}
          </div>
        </>
      }
    >
      {scene.log.length < 2 && <Rules text={boardGameRules} />}
      <Log scene={scene} />
      {keys}
    </Cabinet>
  );
}
