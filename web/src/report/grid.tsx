import { useRef } from "preact/hooks";
import { useLang, useTexts } from "../language.ts";
import { ENDING_SIGNS, GameLink } from "./game-link.tsx";
import type { Ending, Tournament } from "./tournament.ts";

const SHADES = 6;
const MOVES: Record<string, { rows: number; columns: number }> = {
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
};

/** Bots by seeds. It is one stop for TAB, and the arrows move within it. */
export function Grid({ tournament: { bots, seeds, endings } }: { tournament: Tournament }) {
  const lang = useLang();
  const t = useTexts();
  const body = useRef<HTMLTableSectionElement>(null);
  const move = (event: KeyboardEvent) => {
    const cell = (event.target as Element).closest("td");
    const row = cell?.closest("tr")?.sectionRowIndex;
    const by = MOVES[event.key];
    if (!cell || !by || row === undefined || event.altKey) return;
    event.preventDefault();
    const next = body.current?.rows[row + by.rows]?.cells[cell.cellIndex + by.columns];
    next?.querySelector("a")?.focus();
  };

  const scores = bots.flatMap(({ games }) => games.map(({ score }) => score));
  const top = scores.reduce((a, b) => Math.max(a, b), 1);
  const shade = (score: number) => Math.round((SHADES - 1) * Math.sqrt(score / top));
  return (
    <div class="scroller grid" role="region" aria-labelledby="games" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t.botBySeed, ...seeds].map((seed) => (
              <th scope="col">{seed}</th>
            ))}
          </tr>
        </thead>
        <tbody ref={body} onKeyDown={move}>
          {bots.map(({ row, games }, bot) => (
            <tr>
              <th scope="row">
                <bdi class="bot-name">{row.bot}</bdi>
              </th>
              {games.map((game, column) => (
                <td
                  class={`shade${shade(game.score)}`}
                  data-seed={game.seed}
                  title={endings[game.ending][lang]}
                >
                  <GameLink
                    {...{ bot, game }}
                    hasRecord={game.record !== null}
                    tabIndex={bot + column ? -1 : 0}
                  >
                    {`${game.score} ${ENDING_SIGNS[game.ending]}`.trim()}
                  </GameLink>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What the signs in the grid mean. */
export function Signs({ tournament: { endings } }: { tournament: Tournament }) {
  const lang = useLang();
  const t = useTexts();
  const meanings = Object.entries(ENDING_SIGNS).map(
    ([ending, sign]) => `${sign || t.noSign} ${endings[ending as Ending][lang]}`,
  );
  return <p class="quiet">{meanings.join(" · ")}</p>;
}
