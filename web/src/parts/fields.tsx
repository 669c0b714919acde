import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Cause } from "./problem.tsx";

/** What ties a control to its form. */
export interface Bound {
  value: string;
  onChange: (value: string) => void;
  /** Why the value was refused. */
  problem?: string;
}

/** Brings a control into view when it is refused, even from inside a fold. */
export function useFocusOn<Control extends HTMLElement>(problem?: string) {
  const control = useRef<Control>(null);
  useLayoutEffect(() => {
    if (problem === undefined) return;
    control.current?.closest("details")?.setAttribute("open", "");
    control.current?.focus();
    control.current?.closest(".field")?.scrollIntoView({ block: "center" });
  }, [problem]);
  return control;
}

interface FieldProps extends Bound {
  label: string;
  mode?: "numeric" | "decimal";
  placeholder?: string;
  help?: string;
  isWide?: boolean;
}

export function Field(props: FieldProps) {
  const { label, value, onChange, problem, mode, placeholder, help, isWide } = props;
  const id = useId();
  const input = useFocusOn<HTMLInputElement>(problem);
  return (
    <div class={isWide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        type="text"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        inputMode={mode}
        placeholder={placeholder}
        autocomplete="off"
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-help`}
      />
      <small id={`${id}-help`}>{problem === undefined ? help : <Cause of={problem} />}</small>
    </div>
  );
}

interface ChoiceProps extends Bound {
  label: string;
  /** Each value, with its text. */
  options: [string, string][];
}

export function Choice({ label, value, options, onChange }: ChoiceProps) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
