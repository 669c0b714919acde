// Who plays each piece. It is the page's own setting, and no part of a record.

import { useTexts, useWords } from "../language.ts";
import { Choice } from "../parts/fields.tsx";
import { bothLanguages, type Text } from "../texts.ts";

type Occupant = "person" | "computer";

const OCCUPANTS = new Map<string, Occupant>([
  ["person", "person"],
  ["pessoa", "person"],
  ["computer", "computer"],
  ["computador", "computer"],
]);

function parse(text: string): Occupant | undefined {
  return OCCUPANTS.get(text.trim().toLowerCase());
}

/** Unless the address says otherwise, only the first seat has a person. */
export function occupant(settings: URLSearchParams, player: number): Occupant {
  return parse(settings.get(`seat${player}`) ?? "") ?? (player === 1 ? "person" : "computer");
}

/** Why the seats of an address are refused, if they are. */
export function refuseSeats(settings: URLSearchParams): Text | undefined {
  for (const [name, text] of settings) {
    if (/^seat\d$/.test(name) && !parse(text)) {
      return { ...bothLanguages((t) => t.badSeat(name, text)), setting: name };
    }
  }
  return undefined;
}

/** A person takes this seat, and the computer takes the others. */
export function seatsFor(player: number): Record<string, Occupant> {
  return { seat1: "computer", [`seat${player}`]: "person" };
}

interface Props {
  players: number;
  values: Record<string, string>;
  onChange: (name: string, value: string) => void;
}

export function Seats({ players, values, onChange }: Props) {
  const t = useTexts();
  const { seats } = useWords();
  return (
    <div class="columns wide">
      {seats.slice(0, players).map((name, i) => (
        <Choice
          label={name}
          value={occupant(new URLSearchParams(values), i + 1)}
          onChange={(value) => onChange(`seat${i + 1}`, value)}
          options={[
            ["person", t.person],
            ["computer", t.computer],
          ]}
        />
      ))}
    </div>
  );
}
