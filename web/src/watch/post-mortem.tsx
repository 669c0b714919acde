// What a replay of Pac-Man adds to the game: the bot's notes, the monsters' odds and the line.

import { useRef } from "preact/hooks";
import type { Outline, PacmanFrame } from "../engine/bindings.js";
import { useTexts, useWords } from "../language.ts";
import { MonsterPortrait } from "../pacman/legend.tsx";
import { Banner, MazeView } from "../pacman/maze-view.tsx";
import { Toggle } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { drawNote, drawOdds, labelMarks } from "./annotations.ts";

export interface Details {
  hasNotes: boolean;
  hasOdds: boolean;
  hasLine: boolean;
}

/** The maze shows the odds of all monsters, and the list those of so many. */
const MOST_LISTED = 32;

interface MazeProps {
  frame: PacmanFrame;
  stepTime: number;
  details: Details;
}

export function ReplayedMaze({ frame, stepTime, details }: MazeProps) {
  const t = useTexts();
  const { scene } = frame;
  const note = details.hasNotes ? frame.note : null;
  return (
    <MazeView
      scene={scene}
      stepTime={stepTime}
      isBeacon={scene.state.steps === 0}
      underlay={(pen) => note && drawNote(pen, note, scene.state.width, scene.state.height)}
      overlay={(pen) => {
        if (note) labelMarks(pen, note);
        drawOdds(pen, frame, t.percent);
      }}
    >
      <div role="status">
        <News frame={frame} />
      </div>
    </MazeView>
  );
}

/** A capture, or how the game ended. */
function News({ frame: { scene, end, lives } }: { frame: PacmanFrame }) {
  const t = useTexts();
  const { label } = useWords();
  const banner = (title: string, text?: string) => (
    <Banner scene={scene} title={title}>
      {text && <p>{text}</p>}
    </Banner>
  );
  if (!end) return scene.capture && banner(scene.capture.text);
  if (end.forfeit !== null) return banner(t.forfeit, end.forfeit);
  if (lives === 0) return banner(label.GameOver, scene.capture?.text);
  return end.ending ? banner(end.ending) : banner(t.endOfRecord, t.unfinished);
}

/** What the bot says. The box has the size of its longest text, so the maze keeps its own size. */
export function Say({ frame, outline }: { frame: PacmanFrame; outline: Outline }) {
  if (!outline.longestSay) return null;
  return (
    <div class="note">
      <p>{frame.note?.say}</p>
      <p class="sizer" data-text={outline.longestSay} />
    </div>
  );
}

interface Props {
  frame: PacmanFrame;
  outline: Outline;
  details: Details;
  onChange: (details: Details) => void;
}

export function PostMortem({ frame, outline, details, onChange }: Props) {
  const t = useTexts();
  const toggle = (name: keyof Details, text: string) => (
    <Toggle isOn={details[name]} onFlip={() => onChange({ ...details, [name]: !details[name] })}>
      {text}
    </Toggle>
  );
  const labelled = frame.note?.marks.filter(({ text }) => text) ?? [];
  // The box stays once it has had a text, so that nothing under it jumps.
  const hasHadLabels = useRef(false);
  hasHadLabels.current ||= labelled.length > 0;
  return (
    <div class="post-mortem">
      {!!frame.end?.errors.length && <pre tabIndex={0}>{frame.end.errors.join("\n")}</pre>}
      {outline.longestSay !== null && toggle("hasNotes", t.showNotes)}
      {details.hasNotes && hasHadLabels.current && (
        <div class="labels" tabIndex={0}>
          {labelled.slice(0, MOST_LISTED).map(({ tile, text }) => (
            <small>
              ({tile.join(", ")}) <bdi>{text}</bdi>
            </small>
          ))}
        </div>
      )}
      {toggle("hasOdds", t.showOdds)}
      {details.hasOdds && <Odds frame={frame} />}
      {toggle("hasLine", t.showLine)}
      {details.hasLine && <pre tabIndex={0}>{frame.line ?? (frame.scene.capture && t.noLine)}</pre>}
    </div>
  );
}

function Odds({ frame: { odds, scene } }: { frame: PacmanFrame }) {
  const t = useTexts();
  const { characters } = useWords();
  const { monsters } = scene.state;
  return (
    <ul class="odds">
      {monsters.slice(0, MOST_LISTED).map(({ character, x, y }, i) => (
        <li key={`${i}${character}`}>
          <MonsterPortrait character={character} state="dangerous" />
          <span class="unseen">{characters.find(([key]) => key === character)?.[1]}</span>
          <small>
            ({x}, {y})
          </small>
          {odds?.[i]?.map(
            ([way, chance]) =>
              way !== "." && (
                <span>
                  <span class="unseen">{t.directions[way]}</span>
                  <Icon name={way} />
                  {t.percent(chance)}
                </span>
              ),
          )}
          {!odds?.[i]?.length && <span class="quiet">–</span>}
        </li>
      ))}
      {monsters.length > MOST_LISTED && <li>{t.andMore(monsters.length - MOST_LISTED)}</li>}
    </ul>
  );
}
