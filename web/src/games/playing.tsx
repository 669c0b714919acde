// What the three games share while they are played: the address, keeping, and the menu.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { addressOf, amend, go, goBack, onMove, type Place } from "../browser/address.ts";
import { download } from "../browser/files.ts";
import { useEvent, useKeys } from "../browser/hooks.ts";
import { games } from "../browser/stored-records.ts";
import { useTexts, useWords } from "../language.ts";
import { explain, type Text } from "../texts.ts";
import { openRecord } from "../watch/sources.ts";
import { Button } from "./controls.tsx";
import { Dialog, Field } from "./dialog.tsx";
import { Cause, Problem } from "./problem.tsx";

export type GameName = "pacman" | "vinte-um" | "board-game";

export function useGameNames(): Record<GameName, string> {
  const { label } = useWords();
  return { pacman: "Pac-Man", "vinte-um": label.VinteUm, "board-game": label.BoardGame };
}

interface Playable {
  moves(): number;
  isOver(): boolean;
  record(): string;
  free(): void;
}

type Maker<Game> = new (settings: URLSearchParams, saved?: string) => Game;

export interface Session<Game> {
  game: Game;
  Maker: Maker<Game>;
  screen: string;
  settings: URLSearchParams;
  /** Whether it was taken over from a record, so that its settings are not in the address. */
  isTakenOver: boolean;
}

/** A closing tab is kept at once; this is for a browser that crashes. */
const KEEP_EVERY_MS = 1000;

function withSeed(settings: URLSearchParams): URLSearchParams {
  const seeded = new URLSearchParams(settings);
  // Short enough to copy off the screen.
  if (!seeded.get("seed")?.trim()) seeded.set("seed", `${Math.floor(Math.random() * 1e6)}`);
  return seeded;
}

/** Starts from the beginning, even if a game is kept under the same address. */
function startAnew(screen: string, settings: URLSearchParams): void {
  const address = addressOf(screen, withSeed(settings));
  go(address);
  games.remove(address);
}

export function playAgain({ screen, settings }: Session<Playable>, seed: "same" | "fresh"): void {
  const next = new URLSearchParams(settings);
  next.delete("from");
  if (seed === "fresh") next.delete("seed");
  startAnew(screen, next);
}

interface Props<Game> {
  place: Place;
  Maker: Maker<Game>;
  View: (props: { session: Session<Game> }) => ComponentChildren;
}

/** Starts or resumes the game of an address, and keeps it in the browser. */
export function Playing<Game extends Playable>({ place, Maker, View }: Props<Game>) {
  const t = useTexts();
  const { screen } = place;
  const settings = useMemo(() => withSeed(place.settings), []);
  const address = addressOf(screen, settings);
  const isTakenOver = settings.has("from");
  const [{ game, problem }] = useState<{ game?: Game; problem?: Text }>(() => {
    const saved = games.get(address)?.record;
    try {
      return isTakenOver && saved === undefined ? {} : { game: new Maker(settings, saved) };
    } catch (error) {
      return { problem: explain(error) };
    }
  });

  const keep = useMemo(() => {
    let kept = game?.moves();
    return () => {
      if (!game || game.moves() === kept) return;
      kept = game.moves();
      games.put({ address, record: game.record(), isOver: game.isOver() });
    };
  }, []);
  useEvent("pagehide", keep);
  useEvent("visibilitychange", keep);
  useLayoutEffect(() => {
    amend(address);
    const [timer, stop] = [setInterval(keep, KEEP_EVERY_MS), onMove(keep)];
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
  useKeys({ escape: isTakenOver ? goBack : () => go("#home") });

  if (game) return <View session={{ game, Maker, screen, settings, isTakenOver }} />;
  return (
    <Problem title={t.cannotStart} cause={problem ?? t.notInThisBrowser}>
      <Button icon="plus" onClick={() => startAnew(screen, new URLSearchParams())}>
        {t.newGame}
      </Button>
    </Problem>
  );
}

interface MenuProps {
  session: Session<Playable>;
  help: ComponentChildren;
  /** The fields of a new game. Each is named as in the address. */
  fields: ComponentChildren;
  /** It is called before a dialog covers the game. */
  onCover?: () => void;
}

export function Menu({ session, help, fields, onCover }: MenuProps) {
  const t = useTexts();
  const { game, screen, settings } = session;
  const [dialog, setDialog] = useState<"new" | "help">();
  const cover = (name: typeof dialog) => () => {
    onCover?.();
    setDialog(name);
  };
  const close = () => setDialog(undefined);
  const name = `${screen}-${settings.get("seed")}.json`;
  return (
    <div class="menu">
      <Button icon="plus" onClick={cover("new")}>
        {t.newGame}
      </Button>
      <Button icon="help" onClick={cover("help")}>
        {t.rules}
      </Button>
      <Button icon="save" onClick={() => download(name, game.record())}>
        {t.save}
      </Button>
      <Button icon="watch" onClick={() => openRecord(name, game.record())}>
        {t.watch}
      </Button>
      {session.isTakenOver && (
        <Button icon="L" class="across" onClick={goBack}>
          {t.back}
        </Button>
      )}
      {dialog === "help" && (
        <Dialog title={t.rules} onClose={close}>
          {help}
        </Dialog>
      )}
      {dialog === "new" && <NewGame session={session} fields={fields} onClose={close} />}
    </div>
  );
}

type NewGameProps = Pick<MenuProps, "session" | "fields"> & { onClose: () => void };

function NewGame({ session: { Maker, screen }, fields, onClose }: NewGameProps) {
  const [t, { label }] = [useTexts(), useWords()];
  const [problem, setProblem] = useState<Text>();
  const start = (form: FormData) => {
    const settings = new URLSearchParams();
    for (const [name, value] of form) {
      if (typeof value === "string" && value.trim()) settings.set(name, value);
    }
    try {
      new Maker(settings).free();
      startAnew(screen, settings);
    } catch (error) {
      setProblem(explain(error));
    }
  };
  return (
    <Dialog title={t.newGame} onClose={onClose} onStart={start}>
      {fields}
      <Field label={label.Seed} name="seed" mode="numeric" placeholder={t.freshSeed} />
      <Cause of={problem} />
    </Dialog>
  );
}

/** Gives the keys back to the game, from whichever button was pressed last. */
export function focusGame(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}
