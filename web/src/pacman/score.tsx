import { useMemo } from "preact/hooks";
import { sound } from "../browser/sound.ts";
import { facts, type PacmanScene } from "../engine/bindings.js";
import { useWords } from "../language.ts";
import { Figures } from "../parts/controls.tsx";

interface Props {
  scene: PacmanScene;
  lives: number;
  /** The figure that follows the score. */
  second?: [string, number];
}

export function Score({ scene: { state }, lives, second }: Props) {
  const { label } = useWords();
  const { warningSteps } = useMemo(facts, []);
  const power = state.pacman.invincible_steps;
  return (
    <>
      <Figures
        of={[
          [label.Score, state.score],
          ...(second ? [second] : []),
          [label.Phase, state.phase],
          [label.Fruit, state.fruit_left],
          [label.Lives, lives],
        ]}
      />
      <div class="power">
        {power > 0 && (
          <label>
            {power > warningSteps ? label.Invincible : label.InvincibilityEnding}
            <progress value={power} max={state.rules.invincible_duration} />
          </label>
        )}
      </div>
    </>
  );
}

/** Plays the sound of the step's weightiest event, which is its last. */
export function soundStep({ events, state }: PacmanScene): void {
  const event = events.at(-1);
  if (event) sound(event === "fruit" && state.steps % 2 ? "otherFruit" : event);
}
