// The form of a new game. Its fields come from the library's table of settings.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Seats } from "../board-game/seats.tsx";
import { formFields } from "../engine/bindings.js";
import { useLang, useTexts, useWords } from "../language.ts";
import { Button } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Field } from "../parts/fields.tsx";
import { explain, type Text } from "../texts.ts";
import { ENGINES, type GameName } from "./kinds.ts";
import { startGame } from "./session.ts";
import { SettingField } from "./setting-field.tsx";

/** The other settings are folded away. */
const USUAL: Record<GameName, string[]> = {
  pacman: ["difficulty", "lives", "maze"],
  "vinte-um": ["name", "deposit", "one-card"],
  "board-game": ["players", "squares", "rounds"],
};

interface Props {
  name: GameName;
  /** The values that the form starts with. */
  settings: URLSearchParams;
}

export function NewGameButton(props: Props) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        {t.newGame}
      </Button>
      {isOpen && <NewGame {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function NewGame({ name, settings, onClose }: Props & { onClose: () => void }) {
  const lang = useLang();
  const t = useTexts();
  const { label } = useWords();
  const [values, setValues] = useState(() => Object.fromEntries(settings));
  const [problem, setProblem] = useState<Text>();
  const { difficulty = "" } = values;
  const fields = useMemo(() => formFields(name, difficulty, lang), [difficulty, lang]);
  const usual = USUAL[name].flatMap((flag) => fields.filter((field) => field.flag === flag));
  const unusual = fields.filter((field) => !usual.includes(field));

  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    // A setting that is carried over from the last game must not go unseen.
    if (fold.current) fold.current.open = unusual.some(({ flag }) => settings.has(flag));
  }, []);

  const start = () => {
    const given = new URLSearchParams(Object.entries(values).filter(([, text]) => text.trim()));
    try {
      new ENGINES[name](given).free();
    } catch (error) {
      return setProblem(explain(error));
    }
    startGame(name, given);
  };
  const set = (flag: string, value: string) => {
    setValues((before) => ({ ...before, [flag]: value }));
    setProblem(undefined);
  };
  const bind = (flag: string, title: string) => ({
    value: values[flag] ?? "",
    onChange: (value: string) => set(flag, value),
    // The library calls a setting by its flag, and the form by its title.
    problem: problem?.setting === flag ? problem[lang].replace(flag, title) : undefined,
  });
  const show = (field: (typeof fields)[number]) => (
    <>
      <SettingField field={field} {...bind(field.flag, field.title)} />
      {field.flag === "players" && (
        <Seats players={Number(values.players ?? field.default)} values={values} onChange={set} />
      )}
    </>
  );
  return (
    <Dialog
      title={t.newGame}
      onClose={onClose}
      action={{ label: t.start, icon: "play", run: start }}
    >
      <div class="fields">
        {usual.map(show)}
        <Field
          label={label.Seed}
          mode="numeric"
          placeholder={t.freshSeed}
          isWide
          {...bind("seed", label.Seed)}
        />
      </div>
      <details ref={fold}>
        <summary>{t.moreSettings}</summary>
        <div class="fields">{unusual.map(show)}</div>
      </details>
    </Dialog>
  );
}
