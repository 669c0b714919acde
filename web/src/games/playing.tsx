import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { amend, go, goBack, onMove } from "../browser/address.ts";
import { useEvent } from "../browser/hooks.ts";
import { useTexts } from "../language.ts";
import { Button } from "../parts/controls.tsx";
import { Problem } from "../parts/problem.tsx";
import { explain, type Text } from "../texts.ts";
import type { GameName } from "./kinds.ts";
import { Session, startGame } from "./session.ts";

/** This is for a browser that crashes, since a tab that closes keeps its game at once. */
const KEEP_EVERY_MS = 1000;

interface Props<Name extends GameName> {
  name: Name;
  settings: URLSearchParams;
  View: (props: { session: Session<Name> }) => ComponentChildren;
}

/** Shows the game of an address, or why it cannot start. */
export function Playing<Name extends GameName>({ name, settings, View }: Props<Name>) {
  const [opened] = useState(() => {
    try {
      return new Session(name, settings);
    } catch (error) {
      return explain(error);
    }
  });
  if (opened instanceof Session) return <View session={opened} />;
  return <CannotStart name={name} cause={opened} />;
}

export function CannotStart({ name, cause }: { name: GameName; cause: Text }) {
  const t = useTexts();
  return (
    <Problem title={t.cannotStart} cause={cause}>
      <Button icon="plus" onClick={() => startGame(name, new URLSearchParams())}>
        {t.newGame}
      </Button>
    </Problem>
  );
}

/** Keeps the game in the browser, and its id in the address: at once when `turn` changes. */
export function useKeeping(session: Session, turn: unknown): void {
  const keep = () => {
    session.keep();
    amend(session.address);
  };
  useLayoutEffect(keep, [turn]);
  useEvent("pagehide", keep);
  useEvent("visibilitychange", keep);
  useLayoutEffect(() => {
    const timer = setInterval(keep, KEEP_EVERY_MS);
    // By then the address is the next screen's, and must stay so.
    const stop = onMove(() => session.keep());
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
}

/** Goes to where the game was started from. */
export function leave(session: Session): void {
  if (session.isTakenOver) goBack();
  else go("#home");
}
