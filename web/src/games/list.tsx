// The games that this browser keeps, on the first screen.

import { useMemo, useState } from "preact/hooks";
import { parseAddress } from "../browser/address.ts";
import { download, recordName } from "../browser/files.ts";
import { useLang, useTexts } from "../language.ts";
import { Button, Link } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { explain, type Text } from "../texts.ts";
import { openRecord } from "../watch/sources.ts";
import { ENGINES, useGameNames } from "./kinds.ts";
import { deleteGame, type Game, isAtRisk, noteDownload } from "./store.ts";

export function GameList({ games }: { games: Game[] }) {
  const t = useTexts();
  if (games.length === 0) return null;
  // Finished games must not push an unfinished one out of sight.
  const ordered = games.toSorted((a, b) => Number(a.isOver) - Number(b.isOver));
  return (
    <section class="games" aria-labelledby="your-games">
      <h2 id="your-games">{t.yourGames}</h2>
      <ul>
        {ordered.map((game) => (
          <Item key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}

/** A game that was stored without these texts is replayed for them. */
function describe(game: Game): { description?: Text; progress: Text } {
  if (game.description && game.progress) {
    return { description: game.description, progress: game.progress };
  }
  try {
    const engine = new ENGINES[game.name](new URLSearchParams(), game.record);
    const texts = { description: engine.summary().description, progress: engine.progress() };
    engine.free();
    return texts;
  } catch (error) {
    return { progress: explain(error) };
  }
}

function Item({ game }: { game: Game }) {
  const lang = useLang();
  const t = useTexts();
  const name = useGameNames()[game.name];
  const [isAsking, setAsking] = useState(false);
  const { description, progress } = useMemo(() => describe(game), [game.record]);
  const fileName = recordName(game.name, parseAddress(game.address).settings.get("seed"));
  const save = () => {
    download(fileName, game.record);
    noteDownload(game.id);
  };
  const about = (
    <div>
      <h3>
        {name} <small>{description?.[lang]}</small>
      </h3>
      <p>{progress[lang]}</p>
      <p class="quiet">
        {game.isOver && `${t.finished} · `}
        {game.playedAt === undefined ? t.fromOlderPage : t.time(game.playedAt)}
      </p>
    </div>
  );
  return (
    <li class={game.name}>
      {about}
      <div class="menu">
        <Link to={game.address} class={game.isOver ? "button" : "button strong"}>
          <Icon name={game.isOver ? "flag" : "play"} />
          {game.isOver ? t.result : t.resume}
        </Link>
        <Button icon="watch" onClick={() => openRecord(fileName, game.record)}>
          {t.watch}
        </Button>
        <Button icon="save" onClick={save}>
          {t.save}
        </Button>
        <Button icon="bin" onClick={() => setAsking(true)}>
          {t.delete}
        </Button>
      </div>
      {isAtRisk(game.id) && <p class="at-risk">{t.noRoom}</p>}
      {isAsking && (
        <Dialog
          title={t.askDelete}
          onClose={() => setAsking(false)}
          action={{ label: t.delete, icon: "bin", run: () => deleteGame(game.id) }}
        >
          {about}
        </Dialog>
      )}
    </li>
  );
}
