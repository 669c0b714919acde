import type { ComponentChildren } from "preact";
import { useTitle } from "./controls.tsx";

interface Props {
  class?: string;
  title: string;
  subtitle: ComponentChildren;
  menu: ComponentChildren;
  /** The game's figures. */
  score: ComponentChildren;
  stage: ComponentChildren;
  /** Whether the stage has yet to follow the controls. */
  isBehind?: boolean;
  /** What just happened and the controls, which stay beside the stage. */
  bar?: ComponentChildren;
  /** All else, which a phone has further down. */
  children: ComponentChildren;
}

/** The layout of every game, in play or in a replay. */
export function Cabinet(props: Props) {
  const { title, subtitle, menu, score, stage, isBehind = false, bar, children } = props;
  useTitle(title);
  return (
    <div class={`cabinet ${props.class ?? ""}`}>
      <div class="screen">
        <div class="tools">{menu}</div>
        <div class="score">
          <hgroup>
            <h1>{title}</h1>
            <p>{subtitle}</p>
          </hgroup>
          {score}
        </div>
        <div class="stage" aria-busy={isBehind}>
          {stage}
        </div>
        <div class="bar">{bar}</div>
      </div>
      <div class="side" tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
