// The control for one setting, by the kind of value that it takes.

import { useState } from "preact/hooks";
import type { FormField } from "../engine/bindings.js";
import { useLang, useTexts, useWords } from "../language.ts";
import { readMaze } from "../pacman/maze-file.ts";
import { FileButton, Toggle } from "../parts/controls.tsx";
import { type Bound, Choice, Field, useFocusOn } from "../parts/fields.tsx";
import { Cause } from "../parts/problem.tsx";
import { explain, type Text } from "../texts.ts";

/** A number with no more values than this has a button for each. */
const MOST_BUTTONS = 9;

export function SettingField({ field, ...bound }: Bound & { field: FormField }) {
  const t = useTexts();
  const { difficulties } = useWords();
  const label = field.title;
  const placeholder = field.default ?? undefined;
  const chosen = { ...bound, label, value: bound.value || (field.default ?? "") };
  switch (field.input.kind) {
    case "difficulty":
      return <Choice {...chosen} options={difficulties} />;
    case "number": {
      const { least, most } = field.input;
      if (most - least >= MOST_BUTTONS) {
        const help = t.range(least, most);
        return <Field {...{ ...bound, label, placeholder, help }} mode="numeric" />;
      }
      const numbers = Array.from({ length: most - least + 1 }, (_, i) => `${least + i}`);
      return <Choice {...chosen} options={numbers.map((number) => [number, number])} />;
    }
    case "switch": {
      const isOn = bound.value === "1";
      return (
        <Toggle isOn={isOn} onFlip={() => bound.onChange(isOn ? "" : "1")}>
          {label}
        </Toggle>
      );
    }
    case "maze":
      return <MazeField {...bound} />;
    case "money":
      return <Field {...{ ...bound, label, placeholder }} mode="decimal" />;
    case "name":
      return <Field {...bound} label={label} />;
    case "text":
      return <Field {...bound} label={label} help={field.help} isWide />;
  }
}

/** A broken file is chosen like any other. Start refuses it, until it is turned off or replaced. */
function MazeField({ value, onChange, problem }: Bound) {
  const lang = useLang();
  const t = useTexts();
  const [maze, setMaze] = useState<{ text: string; name?: string; fault?: Text }>({ text: value });
  const box = useFocusOn<HTMLDivElement>(problem);
  const choose = async (file: File) => {
    const chosen = await readMaze(file).then(
      (text) => ({ text, name: file.name }),
      // Any text that is no maze will do.
      (error) => ({ text: "?", name: file.name, fault: explain(error) }),
    );
    setMaze(chosen);
    onChange(chosen.text);
  };
  return (
    <div ref={box} class="field wide" tabIndex={-1}>
      <FileButton onFile={choose}>{t.mazeFile}</FileButton>
      {maze.text && (
        <Toggle isOn={value !== ""} onFlip={() => onChange(value ? "" : maze.text)}>
          {t.ownMaze(maze.name)}
        </Toggle>
      )}
      <Cause of={value && maze.fault ? `${maze.name}: ${maze.fault[lang]}` : problem} />
    </div>
  );
}
