import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { goBack } from "../browser/address.ts";
import { useChanges } from "../browser/hooks.ts";
import { useTexts } from "../language.ts";
import { Button } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { NewGameButton } from "./new-game.tsx";
import type { Session } from "./session.ts";
import { changes, isAtRisk } from "./store.ts";

interface Props {
  session: Session;
  help: ComponentChildren;
  /** The buttons that only this game has. */
  children?: ComponentChildren;
}

export function Menu({ session, help, children }: Props) {
  const t = useTexts();
  const [showsHelp, setShowsHelp] = useState(false);
  useChanges(changes);
  return (
    <>
      <div class="menu">
        {session.isTakenOver && (
          <Button icon="L" onClick={goBack}>
            {t.back}
          </Button>
        )}
        <NewGameButton name={session.name} settings={session.likeThis()} />
        <Button icon="help" onClick={() => setShowsHelp(true)}>
          {t.rules}
        </Button>
        <Button icon="save" onClick={() => session.save()}>
          {t.save}
        </Button>
        <Button icon="watch" onClick={() => session.replay()}>
          {t.watch}
        </Button>
        {children}
      </div>
      {isAtRisk(session.id) && (
        <div class="at-risk" role="alert">
          <p>{t.noRoom}</p>
          <Button class="primary" onClick={() => session.save()}>
            {t.saveNow}
          </Button>
        </div>
      )}
      {showsHelp && (
        <Dialog title={t.rules} onClose={() => setShowsHelp(false)}>
          {help}
        </Dialog>
      )}
    </>
  );
}
