import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../browser/address.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends Omit<ComponentProps<"button">, "class"> {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
}

export function Button({ icon, label, class: kind = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind}`} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps {
  id?: string;
  onFile: (file: File) => Promise<void>;
  children: ComponentChildren;
}

/** The browser's own field would speak the browser's language, and not the page's. */
export function FileButton({ id, onFile, children }: FileButtonProps) {
  const take = async (input: HTMLInputElement) => {
    if (input.files?.[0]) await onFile(input.files[0]);
    // Otherwise the same file could not be chosen twice in a row.
    input.value = "";
  };
  return (
    <label class="button file">
      <Icon name="open" />
      {children}
      <input id={id} type="file" onChange={(event) => void take(event.currentTarget)} />
      <span class="focus-ring" />
    </label>
  );
}

interface LinkProps {
  to: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** Goes to an address of this page. In a frame, a plain link would leave it for its parent's. */
export function follow(event: MouseEvent, address: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(address);
}

export function Link({ to, ...rest }: LinkProps) {
  return <a href={to} onClick={(event) => follow(event, to)} {...rest} />;
}

interface ToggleProps {
  isOn: boolean;
  onFlip: () => void;
  children: ComponentChildren;
}

export function Toggle({ isOn, onFlip, children }: ToggleProps) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={isOn} onChange={onFlip} />
      {children}
    </label>
  );
}

/** Names, each above its value. */
export function Figures({ of }: { of: [string, ComponentChildren][] }) {
  return (
    <dl class="figures">
      {of.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Names the browser's tab, and so the entry in its history. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · fliperama` : "fliperama";
  }, [title]);
}
