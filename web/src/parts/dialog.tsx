import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCover } from "../browser/input.ts";
import { useTexts } from "../language.ts";
import { Button } from "./controls.tsx";
import type { IconName } from "./icon.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** What its main button does. Without one, the dialog can only be closed. */
  action?: { label: string; icon: IconName; run: () => void };
  children: ComponentChildren;
}

export function Dialog({ title, onClose, action, children }: Props) {
  const t = useTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  useCover();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => {
    // This gives the focus back. Its event comes later, and the next key must not wait for that.
    dialog.current?.close();
    onClose();
  };
  const cancel = (event: Event) => {
    // A field for a file sends this event too, when no file is chosen.
    if (event.target === dialog.current) close();
  };
  // A sandboxed frame gets no submit event, but ENTER in a field still clicks the button.
  const submit = (event: MouseEvent) => {
    event.preventDefault();
    action?.run();
  };
  return (
    <dialog ref={dialog} onCancel={cancel} onClose={onClose} aria-labelledby="dialog-title">
      <form>
        <h2 id="dialog-title" tabIndex={-1}>
          {title}
        </h2>
        {children}
        <div class="row">
          <Button onClick={close}>{action ? t.cancel : t.close}</Button>
          {action && (
            <Button type="submit" class="primary" icon={action.icon} onClick={submit}>
              {action.label}
            </Button>
          )}
        </div>
      </form>
    </dialog>
  );
}
