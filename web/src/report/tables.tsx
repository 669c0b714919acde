// The report's tables of figures. Each figure is the text that the command prints.

import type { ComponentChildren } from "preact";
import { useLang, useTexts } from "../language.ts";
import { GameLink, recordOf } from "./game-link.tsx";
import type { Tournament } from "./tournament.ts";

/** So many digits tell two digests apart. */
const DIGEST_DIGITS = 12;

interface TableProps {
  /** The id of its heading. */
  heading: string;
  columns: string[];
  children: ComponentChildren;
}

function Table({ heading, columns, children }: TableProps) {
  return (
    <div class="scroller figures-table" role="region" aria-labelledby={heading} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Standings({ tournament: { bots } }: { tournament: Tournament }) {
  const lang = useLang();
  const t = useTexts();
  return (
    <Table heading="standings" columns={t.standingsColumns}>
      {bots.map(({ row, figures }) => (
        <tr>
          <th scope="row">
            <div class="ranked">
              <span class="rank">{row.rank}</span> <bdi class="bot-name">{row.bot}</bdi>
            </div>
          </th>
          <td class="mean">{figures.mean_score}</td>
          <td>{figures.interval[lang]}</td>
          <td>{figures.phases}</td>
          <td>{figures.cleared}</td>
          <td>{figures.forfeits}</td>
          <td>{figures.ms_per_move}</td>
          <td>
            {figures.lead?.points ?? "-"}
            <small>{figures.lead?.interval?.[lang]}</small>
          </td>
          <td class="words">{figures.lead?.verdict[lang] ?? "-"}</td>
        </tr>
      ))}
    </Table>
  );
}

export function Extremes({ tournament: { bots, endings } }: { tournament: Tournament }) {
  const lang = useLang();
  const t = useTexts();
  return (
    <Table heading="extremes" columns={t.extremesColumns}>
      {bots.map((entrant, bot) => (
        <tr>
          <th scope="row">
            <bdi class="bot-name">{entrant.row.bot}</bdi>
          </th>
          {[entrant.best, entrant.worst].map((game) => (
            <td>
              <GameLink {...{ bot, game }} hasRecord={recordOf(entrant, game.seed) !== undefined}>
                <b>{game.score}</b>
                <small>{t.seedNumber(game.seed)}</small>
                <small>{endings[game.ending][lang]}</small>
              </GameLink>
            </td>
          ))}
          <td class="words">{entrant.figures.endings[lang]}</td>
          <td>
            <code>{entrant.row.digest?.slice(0, DIGEST_DIGITS) ?? "-"}</code>
          </td>
        </tr>
      ))}
    </Table>
  );
}
