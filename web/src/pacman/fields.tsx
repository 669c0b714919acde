import { useState } from "preact/hooks";
import { readText } from "../browser/files.ts";
import { facts, tidyMaze } from "../engine/bindings.js";
import { useTexts, useWords } from "../language.ts";
import { FileButton } from "../parts/controls.tsx";
import { Choice, numbers } from "../parts/dialog.tsx";
import { Cause } from "../parts/problem.tsx";
import { explain, type Text } from "../texts.ts";

export function Fields({ settings }: { settings: URLSearchParams }) {
  const [t, { label, difficulties }] = [useTexts(), useWords()];
  const { difficulty, maxLives, maxMazeBytes } = facts();
  const [maze, setMaze] = useState(settings.get("maze"));
  const [name, setName] = useState<string>();
  const [problem, setProblem] = useState<Text>();
  const choose = async (file: File) => {
    setName(file.name);
    setMaze(null);
    setProblem(undefined);
    try {
      // This much of a huge file is too long in any encoding, and the library says so.
      setMaze(tidyMaze(await readText(file.slice(0, 4 * maxMazeBytes))));
    } catch (error) {
      setProblem(explain(error));
    }
  };
  return (
    <>
      <Choice
        label={label.Difficulty}
        name="difficulty"
        value={settings.get("difficulty") ?? difficulty ?? ""}
        options={difficulties}
      />
      <Choice
        label={label.Lives}
        name="lives"
        value={settings.get("lives") ?? "1"}
        options={numbers(1, maxLives)}
      />
      <FileButton onFile={choose}>{t.mazeFile}</FileButton>
      <Cause of={problem} />
      {maze !== null && (
        <label class="toggle" key={maze}>
          <input type="checkbox" name="maze" value={maze} defaultChecked />
          {t.ownMaze(name)}
        </label>
      )}
    </>
  );
}
