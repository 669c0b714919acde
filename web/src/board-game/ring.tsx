import { useProgress } from "../browser/timers.ts";
import type { MoveScene, RingScene, WayScene } from "../engine/bindings.js";
import { type Layout, moving, type Spot, still } from "./layout.ts";

const RADIUS = 76;
const LARGEST_SQUARE = 25;

/** Pieces are numbered from 1, and each has its own outline. */
const TOKENS = [
  "M0-5A5 5 0 0 0 0 5 5 5 0 0 0 0-5Z",
  "M-4.5-4.5h9v9h-9Z",
  "M0-6.2 6.2 0 0 6.2-6.2 0Z",
  "M0-5.8 5.6-1.7 3.5 4.8h-7L-5.6-1.7Z",
];
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  ring: RingScene;
  die: number | null;
  /** Whose die it is. */
  player?: number | null;
  ways?: WayScene[];
  last?: MoveScene | null;
  /** The milliseconds that the last move takes, which starts anew with each `step`. */
  moveTime?: number;
  step?: number;
  label?: string;
}

function polar(angle: number, radius: number): string {
  const radians = (angle * Math.PI) / 180;
  return `translate(${radius * Math.sin(radians)} ${-radius * Math.cos(radians)})`;
}

export function Ring({ ring, die, player, ways = [], last, moveTime = 0, step, label }: Props) {
  const progress = useProgress(step, last ? moveTime : 0);
  const focus = (ring.pieces[(player ?? 1) - 1] ?? 1) - 1;
  const layout = last ? moving(ring, last, progress) : still(ring, focus);
  const size = Math.min(LARGEST_SQUARE, (layout.pitch * RADIUS * Math.PI) / 180 / 1.22);
  const face = last?.die ?? die;
  return (
    <svg class="ring" viewBox="-104 -104 208 208" role="img" aria-label={label}>
      <circle class={layout.isWhole ? "track" : "track broken"} r={RADIUS} />
      {layout.spots.map((spot) => (
        <Square
          spot={spot}
          size={size}
          change={layout.change}
          isGoal={ways.some(({ square }) => square === spot.number)}
        />
      ))}
      <Pieces layout={layout} size={size} player={player} />
      {face !== null && !last?.rules.length && (
        <g class={`die p${last?.player ?? player}`}>
          <rect x="-14" y="-14" width="28" height="28" rx="6" />
          {PIPS[face - 1]?.map((pip) => (
            <circle cx={7.5 * ((pip % 3) - 1)} cy={7.5 * (Math.floor(pip / 3) - 1)} r="2.6" />
          ))}
        </g>
      )}
    </svg>
  );
}

interface SquareProps {
  spot: Spot;
  size: number;
  change: number;
  isGoal: boolean;
}

function Square({ spot: { number, holder, angle, fate }, size, change, isGoal }: SquareProps) {
  // Long numbers have no room side by side.
  const isNumbered = number !== undefined && (number < 100 || number % 5 === 0);
  const player = "abcd".indexOf(holder.toLowerCase()) + 1;
  const kind = player === 0 ? "free" : holder < "a" ? "owned" : "marked";
  // A destroyed square drops out of the ring, and stays in view until the next roll.
  const radius = fate === "destroyed" ? RADIUS - (0.9 * size + 1) * change : RADIUS;
  const scale = (size / 10) * { new: change, destroyed: 1 - 0.4 * change, kept: 1 }[fate ?? "kept"];
  return (
    <g class={`square ${kind} p${player} ${fate ?? ""}`}>
      <g transform={`${polar(angle, radius)} scale(${scale})`}>
        <g transform={`rotate(${angle})`}>
          {(isGoal || fate === "new") && (
            <rect
              class={isGoal ? "goal" : "halo"}
              x="-5.9"
              y="-5.9"
              width="11.8"
              height="11.8"
              rx="3"
            />
          )}
          <rect x="-4.7" y="-4.7" width="9.4" height="9.4" rx="2.2" />
        </g>
        {player > 0 && <text>{holder}</text>}
        {fate === "destroyed" && <path class="cross" d="M-5-5 5 5M5-5-5 5" />}
      </g>
      <text class="number" transform={polar(angle, RADIUS + size * 0.6 + 6)}>
        {isNumbered && number}
      </text>
    </g>
  );
}

function Pieces({
  layout: { pieces },
  size,
  player,
}: { layout: Layout; size: number } & Pick<Props, "player">) {
  return pieces.map((angle, i) => {
    if (angle === undefined) return null;
    // Pieces that share a square queue up towards the middle.
    const ahead = pieces.slice(0, i).filter((other) => other === angle).length;
    return (
      <g transform={polar(angle, RADIUS - size / 2 - 7.5 - 10 * ahead)}>
        <Token player={i + 1} isActive={player === i + 1} />
      </g>
    );
  });
}

export function Token({ player, isActive }: { player: number; isActive?: boolean }) {
  return (
    <g class={`token p${player} ${isActive ? "active" : ""}`}>
      <path d={TOKENS[player - 1]} />
      <text>{player}</text>
    </g>
  );
}
