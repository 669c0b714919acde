import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Ring } from "./board-game/ring.tsx";
import { useChanges } from "./browser/hooks.ts";
import { content } from "./content.ts";
import { PacmanRound } from "./engine/bindings.js";
import { type GameName, useGameNames } from "./games/kinds.ts";
import { GameList } from "./games/list.tsx";
import { allGames, changes, type Game } from "./games/store.ts";
import { useTexts } from "./language.ts";
import { MazeView } from "./pacman/maze-view.tsx";
import { Button, Link, useTitle } from "./parts/controls.tsx";
import { Icon } from "./parts/icon.tsx";
import { Logo } from "./parts/logo.tsx";
import { Card } from "./vinte-um/card.tsx";

const POSTER = `\
%%%%%%%%%%%%%
%o...%..G..o%
%.%%.%.%%%%.%
%.%.......%G%
%.%.%%%%%.%.%
%G  G  P....%
%.%%%.%.%%%.%
%.....%.....%
%%%%%%%%%%%%%`;

export function Home() {
  const t = useTexts();
  useTitle("");
  useChanges(changes);
  const games = allGames();
  const poster = useMemo(() => {
    const round = new PacmanRound(new URLSearchParams({ maze: POSTER }));
    round.steer("R");
    round.beat();
    return round.scene("en").maze;
  }, []);
  return (
    <div class="home">
      <h1 aria-label="fliperama">
        <Logo />
      </h1>
      <p class="tagline">{t.tagline}</p>
      <div class="machines">
        <Machine game="pacman" games={games}>
          <MazeView scene={poster} stepTime={0} />
        </Machine>
        <Machine game="vinte-um" games={games}>
          <Card card={{ rank: "A", suit: "E", name: "" }} />
          <Card card={{ rank: "7", suit: "C", name: "" }} />
          <Card card={{ rank: "K", suit: "P", name: "" }} />
        </Machine>
        <Machine game="board-game" games={games}>
          <Ring ring={{ squares: "AAa.Bb.Cc.dD", pieces: [3, 6, 9, 11] }} die={5} />
        </Machine>
      </div>
      <GameList games={games} />
      <div class="watch-hint">
        <p>{t.watchHint}</p>
        <Button icon="open" onClick={() => document.getElementById("open")?.click()}>
          {t.open}
        </Button>
        {(content.record ?? content.tournament) !== undefined && (
          <Link to="#" class="button primary">
            <Icon name="watch" />
            {content.tournament ? t.tournament : t.record}
          </Link>
        )}
      </div>
    </div>
  );
}

interface MachineProps {
  game: GameName;
  games: Game[];
  children: ComponentChildren;
}

function Machine({ game, games, children }: MachineProps) {
  const t = useTexts();
  const name = useGameNames()[game];
  const unfinished = games.find((each) => each.name === game && !each.isOver);
  return (
    <section class={`machine ${game}`}>
      <div class="poster" aria-hidden="true">
        {children}
      </div>
      <h2>{name}</h2>
      <p>{t.blurbs[game]}</p>
      <div class="row">
        <Link to={`#${game}`} class="button primary whole" aria-label={`${t.play}: ${name}`}>
          <Icon name="play" />
          {t.play}
        </Link>
        {unfinished && (
          <Link to={unfinished.address} class="button" aria-label={`${t.resume}: ${name}`}>
            {t.resume}
          </Link>
        )}
      </div>
    </section>
  );
}
