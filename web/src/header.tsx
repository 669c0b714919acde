import { useSwitch } from "./browser/preferences.ts";
import { useLang, useTexts } from "./language.ts";
import { Button, FileButton, Link } from "./parts/controls.tsx";
import { Logo } from "./parts/logo.tsx";
import { openFile } from "./open-file.ts";

export function Header({ onSwitchLanguage }: { onSwitchLanguage: () => void }) {
  const t = useTexts();
  const other = useLang() === "pt" ? "en" : "pt";
  const [isMuted, flipMuted] = useSwitch("muted");
  return (
    <header>
      <Link to="#home" class="brand" aria-label={`fliperama: ${t.menu}`}>
        <Logo />
      </Link>
      <FileButton id="open" onFile={openFile}>
        <span class="wide-only">{t.open}</span>
      </FileButton>
      <Button
        icon={isMuted ? "muted" : "sound"}
        label={t.sound}
        aria-pressed={!isMuted}
        onClick={flipMuted}
      />
      <Button lang={other} onClick={onSwitchLanguage}>
        <span class="wide-only">{t.otherLanguage}</span>
        <span class="narrow-only" aria-hidden="true">
          {other.toUpperCase()}
        </span>
      </Button>
    </header>
  );
}
