import { useLang } from "../language.ts";
import type { Entrant } from "./tournament.ts";

const MOST_TICKS = 5;

/** Round numbers from 0 up to `top` or just beyond it. */
function ticksTo(top: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, top / MOST_TICKS)));
  const gaps = [1, 2, 5].map((factor) => factor * magnitude);
  const gap = gaps.find((gap) => gap * MOST_TICKS >= top) ?? 10 * magnitude;
  return Array.from({ length: Math.max(1, Math.ceil(top / gap)) + 1 }, (_, i) => i * gap);
}

/** A line for each bot: every game as a dot, and over them the mean with its interval. */
export function Plot({ bots }: { bots: Entrant[] }) {
  const lang = useLang();
  const highest = ({ row, games }: Entrant) =>
    games.reduce((top, { score }) => Math.max(top, score), row.mean_score);
  const ticks = ticksTo(Math.max(...bots.map(highest)));
  const top = ticks.at(-1) ?? 1;
  const place = (score: number) => (100 * Math.max(0, Math.min(top, score))) / top;
  const at = (score: number) => `${place(score)}%`;
  return (
    <div class="plot">
      {bots.map(({ row, figures, games }) => {
        const low = row.interval_low ?? row.mean_score;
        const high = row.interval_high ?? row.mean_score;
        // An interval that goes past the axis has no bar at that end.
        const ends = [low, high].filter((end) => end >= 0 && end <= top);
        // Games of one score would hide each other, so the dots are spread upwards.
        const dots = games.map(({ score }, i) => `M${place(score)} ${25 + ((i * 31) % 50)}h.001`);
        return (
          <div>
            <bdi class="bot-name">{row.bot}</bdi>
            <svg role="img" aria-label={`${figures.mean_score}; ${figures.interval[lang]}`}>
              {ticks.map((tick) => (
                <line class="tick" x1={at(tick)} x2={at(tick)} y2="100%" />
              ))}
              <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <path class="dots" d={dots.join("")} />
              </svg>
              <line class="interval" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
              {ends.map((end) => (
                <line class="interval" x1={at(end)} x2={at(end)} y1="28%" y2="72%" />
              ))}
              <circle cx={at(row.mean_score)} cy="50%" r="0.32em" />
            </svg>
          </div>
        );
      })}
      <div aria-hidden="true">
        <div class="axis">
          {ticks.map((tick) => (
            <span style={{ left: at(tick) }}>{tick}</span>
          ))}
        </div>
      </div>
    </div>
  );
}
