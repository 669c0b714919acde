import { useRef } from "preact/hooks";
import { useLang, useTexts } from "../language.ts";
import { useTitle } from "../parts/controls.tsx";
import { Cause } from "../parts/problem.tsx";
import { Grid, Signs } from "./grid.tsx";
import { usePlace } from "./place.ts";
import { Plot } from "./plot.tsx";
import { Extremes, Standings } from "./tables.tsx";
import type { Tournament } from "./tournament.ts";

interface Props {
  tournament: Tournament;
  /** After a replay, they name its game. */
  settings: URLSearchParams;
}

export function Report({ tournament, settings }: Props) {
  const lang = useLang();
  const t = useTexts();
  useTitle(t.tournament);
  const report = useRef<HTMLDivElement>(null);
  const follow = usePlace(report, settings);
  const { bots, unscored, interruption } = tournament;
  return (
    <div ref={report} class="report" onClick={follow}>
      <hgroup>
        <h1>{t.tournament}</h1>
        <p>{tournament.settings.map((setting) => setting[lang]).join(" · ")}</p>
      </hgroup>
      {interruption && <Cause of={interruption} />}
      {bots.length > 0 && <Results tournament={tournament} />}
      {unscored.length > 0 && (
        <section>
          <h2>{t.unscored}</h2>
          <ul class="unscored">
            {unscored.map(({ name, reason }) => (
              <li>
                <bdi>{name}</bdi>
                <p class="quiet">{reason[lang]}</p>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

function Results({ tournament }: { tournament: Tournament }) {
  const t = useTexts();
  const { bots, seeds, with_replays: replays, with_notes: notes } = tournament;
  const played = bots[0]?.row.games ?? 0;
  const lastOf = (count: number) => seeds[count - 1];
  return (
    <>
      <section>
        <h2 id="standings">{t.standings}</h2>
        <Standings tournament={tournament} />
        {bots.length > 1 && <p class="quiet">{t.leadHelp}</p>}
      </section>
      <section>
        <h2>{t.plot}</h2>
        <p class="quiet">{t.plotHelp}</p>
        <Plot bots={bots} />
      </section>
      <section>
        <h2 id="extremes">{t.extremes}</h2>
        <Extremes tournament={tournament} />
      </section>
      <section>
        <h2 id="games">{t.eachGame}</h2>
        <p class="quiet on-screen">{t.gridHelp}</p>
        <p class="quiet on-paper">{t.printedGridHelp}</p>
        <Signs tournament={tournament} />
        {seeds.length < played && <p class="cut">{t.gridCut(lastOf(seeds.length))}</p>}
        {replays < seeds.length && <p class="cut on-screen">{t.replaysCut(lastOf(replays))}</p>}
        {notes < replays && <p class="cut on-screen">{t.notesCut(lastOf(notes))}</p>}
        <Grid tournament={tournament} />
      </section>
    </>
  );
}
