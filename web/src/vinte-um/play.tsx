import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RESULT_TIME, useKeys, usePrompt, useScreen } from "../browser/input.ts";
import { useSwitch } from "../browser/preferences.ts";
import { sound } from "../browser/sound.ts";
import type { VinteUmScene } from "../engine/bindings.js";
import { Menu } from "../games/menu.tsx";
import { leave, Playing, useKeeping } from "../games/playing.tsx";
import type { Session } from "../games/session.ts";
import { useLang, useTexts, useWords } from "../language.ts";
import { Cabinet } from "../parts/cabinet.tsx";
import { Button } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { KeyList, Rules } from "../parts/help.tsx";
import { Cause } from "../parts/problem.tsx";
import { explain, type Text } from "../texts.ts";
import { BestMark, Closing, Hint, Purse, Table } from "./table.tsx";

export function VinteUm({ settings }: { settings: URLSearchParams }) {
  const { label } = useWords();
  const named = new URLSearchParams(settings);
  if (!named.has("name") && !named.has("from")) named.set("name", label.Player);
  return <Playing name="vinte-um" settings={named} View={Game} />;
}

function Game({ session }: { session: Session<"vinte-um"> }) {
  const lang = useLang();
  const t = useTexts();
  const { label, choices, vinteUmRules } = useWords();
  const { game } = session;
  const [moves, setMoves] = useState(game.moves());
  const scene = useMemo(() => game.scene(lang), [moves, lang]);
  const [problem, setProblem] = useState<Text>();
  const [hasHints, flipHints] = useSwitch("hints");
  const isBetting = !scene.hint && !scene.closing;

  const act = (action: () => void) => {
    try {
      action();
    } catch (error) {
      return setProblem(explain(error));
    }
    const sign = game.scene(lang).hand?.result?.sign;
    sound(!sign || game.isOver() ? "tap" : sign > 0 ? "win" : "loss");
    setProblem(undefined);
    setMoves(game.moves());
  };
  const choose = (i: number) => () => act(() => game.choose(i));
  const again = () => session.playAgain("fresh");
  const initials = choices.map((name) => name.charAt(0));
  useKeeping(session, moves);
  useScreen(moves, scene.closing ? RESULT_TIME : 0);
  useKeys({
    ...Object.fromEntries(initials.map((key, i) => [key.toLowerCase(), !!scene.hint && choose(i)])),
    "?": flipHints,
    enter: !!scene.closing && again,
    escape: () => leave(session),
  });

  const keys = (
    <KeyList
      keys={[
        [["ENTER"], scene.closing ? t.playAgain : t.deal],
        [initials, choices.join(", ")],
        [["?"], t.hint],
      ]}
    />
  );
  const help = (
    <>
      <Rules text={vinteUmRules} />
      {keys}
    </>
  );
  return (
    <Cabinet
      title={label.VinteUm}
      subtitle={session.summary.description[lang]}
      menu={
        <Menu session={session} help={help}>
          <Button icon="hint" aria-pressed={hasHints} onClick={flipHints}>
            {t.hint}
          </Button>
          <LeaveButton isAllowed={isBetting} onLeave={() => act(() => game.leave())} />
        </Menu>
      }
      score={<Purse scene={scene} />}
      stage={<Table scene={scene} />}
      bar={
        <>
          <Closing scene={scene} />
          {scene.closing && (
            <Button class="primary" icon="play" onClick={again}>
              {t.playAgain}
            </Button>
          )}
          {scene.hint && (
            <div class="row moves">
              {choices.map((name, i) => (
                <Button class="strong" onClick={choose(i)}>
                  {name} {hasHints && scene.hint?.[i]?.isBest && <BestMark />}
                </Button>
              ))}
            </div>
          )}
          {isBetting && <Bet scene={scene} onBet={(amount) => act(() => game.bet(amount))} />}
          <Cause of={problem} />
        </>
      }
    >
      {hasHints && <Hint scene={scene} />}
      {keys}
    </Cabinet>
  );
}

/** Leaving ends the game for good, so it asks first. */
function LeaveButton({ isAllowed, onLeave }: { isAllowed: boolean; onLeave: () => void }) {
  const t = useTexts();
  const [isAsking, setAsking] = useState(false);
  const run = () => {
    setAsking(false);
    onLeave();
  };
  return (
    <>
      <Button icon="flag" disabled={!isAllowed} onClick={() => setAsking(true)}>
        {t.leave}
      </Button>
      {isAsking && (
        <Dialog
          title={t.askLeave}
          onClose={() => setAsking(false)}
          action={{ label: t.leave, icon: "flag", run }}
        >
          <p>{t.leaveHelp}</p>
        </Dialog>
      )}
    </>
  );
}

function Bet({ scene, onBet }: { scene: VinteUmScene; onBet: (amount: string) => void }) {
  const t = useTexts();
  const { label } = useWords();
  const input = useRef<HTMLInputElement>(null);
  const offer = (amount: string) => {
    if (input.current) input.current.value = amount;
  };
  useLayoutEffect(() => offer(scene.nextBet), [scene.hand?.number]);
  const bet = () => {
    onBet(input.current?.value ?? "");
    // If the bet is refused, what is typed next takes its place.
    if (document.activeElement === input.current) input.current?.select();
  };
  usePrompt(input);
  useKeys({ enter: bet });
  return (
    <div class="row moves">
      <label class="amount">
        <span class="unseen">{label.Bet}</span> R$
        <input
          ref={input}
          type="text"
          inputMode="decimal"
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button class="snug" onClick={() => offer(scene.allIn)}>
        {t.allIn}
      </Button>
      <Button class="primary" onClick={bet}>
        {t.deal}
      </Button>
    </div>
  );
}
