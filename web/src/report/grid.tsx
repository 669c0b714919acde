import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf, amend } from "../browser/address.ts";
import { useTexts } from "../language.ts";
import { follow } from "../parts/controls.tsx";
import { BotName } from "./bot-name.tsx";
import type { Tournament } from "./tournament.ts";

const SHADES = 6;
/** The rows and the columns that each key moves by. */
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Bots by seeds. It is one stop for TAB, and the arrows move within it. */
export function Grid({
  tournament,
  settings,
}: {
  tournament: Tournament;
  settings: URLSearchParams;
}) {
  const t = useTexts();
  const { bots, seeds } = tournament;
  const body = useRef<HTMLTableSectionElement>(null);
  const linkAt = (row: number, column: number) =>
    body.current?.rows[row]?.cells[column + 1]?.querySelector("a");
  useLayoutEffect(() => {
    linkAt(Number(settings.get("bot")) - 1, seeds.indexOf(settings.get("seed") ?? ""))?.focus();
  }, []);

  const move = (event: KeyboardEvent) => {
    const [cell, by] = [(event.target as Element).closest("td"), MOVES[event.key]];
    const row = cell?.closest("tr")?.sectionRowIndex;
    if (!cell || !by || row === undefined || event.altKey) return;
    event.preventDefault();
    linkAt(row + by[0], cell.cellIndex - 1 + by[1])?.focus();
  };
  const open = (event: MouseEvent) => {
    const address = (event.target as Element).closest("a")?.getAttribute("href");
    if (!address) return;
    // Back then returns to this cell.
    amend(address.replace("#watch", "#report"));
    follow(event, address);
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
        <tbody ref={body} onKeyDown={move} onClick={open}>
          {bots.map(({ row, games }, bot) => (
            <tr>
              <th scope="row">
                <BotName name={row.bot} />
              </th>
              {games.map(({ score, ending, record }, column) => {
                const address = addressOf("watch", {
                  bot: `${bot + 1}`,
                  seed: seeds[column] ?? "",
                });
                const text = ending === "forfeited" ? `${score} ✕` : score;
                return (
                  <td class={`shade${shade(score)}`}>
                    {record === null ? (
                      text
                    ) : (
                      <a href={address} tabIndex={bot + column ? -1 : 0}>
                        {text}
                      </a>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
