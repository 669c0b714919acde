import type { ComponentChildren } from "preact";
import { goBack } from "../browser/address.ts";
import { useKeys } from "../browser/input.ts";
import { useLang, useTexts } from "../language.ts";
import type { Text } from "../texts.ts";
import { Button } from "./controls.tsx";

/** Why something was refused. It is there while empty too, so that a screen reader notices. */
export function Cause({ of }: { of: Text | string | undefined }) {
  const lang = useLang();
  const text = typeof of === "object" ? of[lang] : (of ?? "");
  // The library starts its messages in lower case. A setting's name stays as it was typed.
  const isPlain = typeof of === "object" && !of.setting;
  return (
    <p class="cause" role="alert">
      {isPlain ? text.charAt(0).toUpperCase() + text.slice(1) : text}
    </p>
  );
}

interface Props {
  title: string;
  cause: Text | string;
  children?: ComponentChildren;
}

/** A screen that says why another cannot be shown. */
export function Problem({ title, cause, children }: Props) {
  const t = useTexts();
  useKeys({ escape: goBack });
  return (
    <div class="notice">
      <h1>{title}</h1>
      <Cause of={cause} />
      <div class="row">
        <Button icon="L" onClick={goBack}>
          {t.back}
        </Button>
        {children}
      </div>
    </div>
  );
}
