import type { BoardScene } from "../engine/bindings.js";
import { useTexts, useWords } from "../language.ts";
import { Icon } from "../parts/icon.tsx";
import { Ring, Token } from "./ring.tsx";

/** The milliseconds that a move takes on the screen. */
export const MOVE_TIME = 1000;

interface Props {
  scene: BoardScene;
  step: number;
  moveTime: number;
}

export function Board({ scene, step, moveTime }: Props) {
  const { ring, die, player, ways, last, heading } = scene;
  const rules = last?.rules ?? [];
  return (
    <div class="board">
      <Ring {...{ ring, die, player, ways, last, step, moveTime }} label={heading} />
      <div class="middle" role="status">
        {rules.map((rule) => (
          <p class="rule">{rule}</p>
        ))}
      </div>
    </div>
  );
}

export function Standings({ scene, computers }: { scene: BoardScene; computers?: number[] }) {
  const t = useTexts();
  const { label, seats } = useWords();
  return (
    <table class="standings">
      <caption class="quiet">{scene.heading}</caption>
      <thead>
        <tr>
          {[label.Player, label.Square, label.Owned, label.Marked, label.Links].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scene.standings.map(({ player, counts, sitsOut }) => (
          <tr key={player} aria-current={player === scene.player}>
            <th scope="row">
              <svg class="portrait" viewBox="-7 -7 14 14" role="img" aria-label={seats[player - 1]}>
                <Token player={player} />
              </svg>
              <span aria-hidden="true">{"ABCD"[player - 1]}</span>
              {computers?.includes(player) && (
                <span role="img" aria-label={t.computer} title={t.computer}>
                  <Icon name="computer" />
                </span>
              )}
              {sitsOut && (
                <span role="img" aria-label={t.sitsOut} title={t.sitsOut}>
                  <Icon name="pause" />
                </span>
              )}
            </th>
            {[scene.ring.pieces[player - 1], ...counts].map((count) => (
              <td>{count}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What just happened. It stays beside the ring, on a screen of any size. */
export function LastMove({ scene: { log, verdict } }: { scene: BoardScene }) {
  return (
    <div class="last-move" role="status">
      <p>{log[0]}</p>
      {verdict && <p class="closing">{verdict}</p>}
    </div>
  );
}

export function Log({ scene: { log } }: { scene: BoardScene }) {
  const t = useTexts();
  return (
    <section class="log" aria-label={t.log}>
      {log.slice(1, 5).map((entry) => (
        <p>{entry}</p>
      ))}
    </section>
  );
}
