import { useLayoutEffect, useState } from "preact/hooks";
import { BoardGame } from "./board-game/play.tsx";
import { here, onMove, type Place } from "./browser/address.ts";
import { useEvent } from "./browser/hooks.ts";
import { focusGame } from "./browser/input.ts";
import { prefer, preference } from "./browser/preferences.ts";
import { content } from "./content.ts";
import { engine } from "./engine/load.ts";
import { Header } from "./header.tsx";
import { Home } from "./home.tsx";
import { browserLanguage, Language, useTexts } from "./language.ts";
import { Pacman } from "./pacman/play.tsx";
import { Problem } from "./parts/problem.tsx";
import { Report } from "./report/report.tsx";
import { explain, type Lang, type Text } from "./texts.ts";
import { VinteUm } from "./vinte-um/play.tsx";
import { openFile } from "./open-file.ts";
import { Watch } from "./watch/watch.tsx";

export function App() {
  const [lang, setLang] = useState<Lang>(() => {
    const chosen = preference("language");
    return chosen === "pt" || chosen === "en" ? chosen : browserLanguage();
  });
  const switchLanguage = () => {
    const other = lang === "pt" ? "en" : "pt";
    prefer("language", other);
    setLang(other);
  };
  return (
    <Language.Provider value={lang}>
      <Header onSwitchLanguage={switchLanguage} />
      <Main />
      <DropZone />
    </Language.Provider>
  );
}

function Main() {
  const t = useTexts();
  const [place, setPlace] = useState(here);
  const [status, setStatus] = useState<"loading" | "ready" | Text>("loading");

  useLayoutEffect(() => {
    engine.then(
      () => setStatus("ready"),
      (error) => setStatus(explain(error)),
    );
    return onMove((next) => {
      // The control that had the focus is about to go.
      focusGame();
      scrollTo(0, 0);
      setPlace(next);
    });
  }, []);
  useLayoutEffect(() => {
    document.documentElement.lang = t.locale;
  }, [t]);

  return (
    <main tabIndex={-1} aria-busy={status === "loading"}>
      {status === "ready" && <Screen key={place.visit} place={place} />}
      {typeof status === "object" && <Problem title={t.cannotStart} cause={status} />}
    </main>
  );
}

function Screen({ place }: { place: Place }) {
  const { record, tournament } = content;
  const first = record === undefined ? "report" : "watch";
  switch (place.screen || first) {
    case "pacman":
      return <Pacman settings={place.settings} />;
    case "vinte-um":
      return <VinteUm settings={place.settings} />;
    case "board-game":
      return <BoardGame settings={place.settings} />;
    case "watch":
      return <Watch settings={place.settings} />;
    case "report":
      return tournament ? <Report tournament={tournament} settings={place.settings} /> : <Home />;
    default:
      return <Home />;
  }
}

/** The whole window takes a file. */
function DropZone() {
  const t = useTexts();
  const [isOver, setOver] = useState(false);
  useEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useEvent("dragleave", (event) => setOver(isOver && event.relatedTarget !== null));
  useEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    setOver(false);
    // The field for a maze takes its own.
    if (!file || (event.target instanceof Element && event.target.matches("[type=file]"))) return;
    event.preventDefault();
    void openFile(file);
  });
  return isOver ? <div class="drop-zone">{t.dropHere}</div> : null;
}
