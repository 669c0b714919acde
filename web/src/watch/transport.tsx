import { useMemo } from "preact/hooks";
import { useKeys } from "../browser/input.ts";
import type { MarkKind, Outline } from "../engine/bindings.js";
import { useTexts } from "../language.ts";
import { Button } from "../parts/controls.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
/** Marks of a kind that fall on the same one of so many places are drawn once. */
const PLACES = 150;

interface Props {
  outline: Outline;
  step: number;
  isPlaying: boolean;
  speed: number;
  onSeek: (step: number) => void;
  onStepBack: () => void;
  onStepOn: () => void;
  onToggle: () => void;
  onSpeed: (speed: number) => void;
}

/** The timeline and the player's buttons. */
export function Transport(props: Props) {
  const { outline, step, isPlaying, speed, onSeek, onStepBack, onStepOn, onToggle, onSpeed } =
    props;
  const t = useTexts();
  const { first, steps, marks } = outline;
  const markBack = () => onSeek(marks.findLast((mark) => mark.step < step)?.step ?? 0);
  const markOn = () => onSeek(marks.find((mark) => mark.step > step)?.step ?? steps);
  const shift = (change: number) => () => onSpeed(SPEEDS[SPEEDS.indexOf(speed) + change] ?? speed);
  useKeys({
    " ": onToggle,
    enter: onToggle,
    arrowleft: onStepBack,
    arrowright: onStepOn,
    ",": markBack,
    ".": markOn,
    home: () => onSeek(0),
    end: () => onSeek(steps),
    "+": shift(1),
    "=": shift(1),
    "-": shift(-1),
  });

  const drawn = useMemo(() => {
    const place = (step: number) => Math.round((PLACES * step) / steps);
    const apart = new Map(marks.map((mark) => [`${mark.kind}${place(mark.step)}`, mark]));
    return [...apart.values()].map(({ kind, step }) => (
      <i class={`mark ${kind}`} style={{ left: `${(100 * step) / steps}%` }} />
    ));
  }, [outline]);
  const here = marks.find((mark) => mark.step === step);
  const position = t.stepOf(first + step, first + steps);
  return (
    <div class="transport">
      <div class="timeline">
        <div aria-hidden="true">{drawn}</div>
        <input
          type="range"
          min={0}
          max={steps}
          value={step}
          aria-label={t.timeline}
          aria-valuetext={here ? `${position}: ${t.marks[here.kind]}` : position}
          style={{ "--done": `${(100 * step) / Math.max(1, steps)}%` }}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <Button icon="markBack" label={t.markBack} onClick={markBack} />
        <Button icon="stepBack" label={t.stepBack} onClick={onStepBack} />
        <Button
          class="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t.pause : t.run}
          onClick={onToggle}
        />
        <Button icon="stepOn" label={t.stepOn} onClick={onStepOn} />
        <Button icon="markOn" label={t.markOn} onClick={markOn} />
        <select
          aria-label={t.speed}
          value={speed}
          onChange={(event) => onSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option value={each}>{t.number(each)}×</option>
          ))}
        </select>
        <p class="position">{position}</p>
      </div>
    </div>
  );
}

/** What the timeline's marks mean. */
export function MarkLegend({ outline: { marks } }: { outline: Outline }) {
  const t = useTexts();
  const kinds = useMemo(() => [...new Set<MarkKind>(marks.map(({ kind }) => kind))], [marks]);
  return (
    <ul class="keys marks">
      {kinds.map((kind) => (
        <li>
          <i class={`mark ${kind}`} />
          {t.marks[kind]}
        </li>
      ))}
    </ul>
  );
}
