import { fieldsOf, read, write } from "./storage.ts";

export interface Kept {
  /** The address that shows it. */
  address: string;
  record: string;
  /** The name of the file that it came from. */
  name?: string;
  isOver?: boolean;
}

const MAX_ENTRIES = 12;
/** Browsers give a page about five million characters, and there are two such lists. */
const MAX_CHARACTERS = 1_500_000;

/** The latest few records, each under its address. */
class StoredRecords {
  /** One that the browser has no room for lasts as long as the page does. */
  private tooLarge?: Kept;

  constructor(private readonly name: string) {}

  /** The latest comes first. */
  all(): Kept[] {
    const { entries } = read(this.name);
    return (Array.isArray(entries) ? entries : []).filter((entry): entry is Kept => {
      const { address, record, name = "" } = fieldsOf(entry);
      return [address, record, name].every((field) => typeof field === "string");
    });
  }

  get(address: string): Kept | undefined {
    return [this.tooLarge, ...this.all()].find((kept) => kept?.address === address);
  }

  put(kept: Kept): void {
    let room = MAX_CHARACTERS;
    const fits = ({ address, record }: Kept) => {
      const size = address.length + record.length;
      return size <= room && (room -= size) >= 0;
    };
    const entries = [kept, ...this.without(kept.address)].filter(fits).slice(0, MAX_ENTRIES);
    write(this.name, { entries });
    if (entries[0] !== kept) this.tooLarge = kept;
  }

  remove(address: string): void {
    if (this.tooLarge?.address === address) this.tooLarge = undefined;
    if (this.get(address)) write(this.name, { entries: this.without(address) });
  }

  private without(address: string): Kept[] {
    return this.all().filter((kept) => kept.address !== address);
  }
}

/** The games that were played here, and the records that were opened. */
export const games = new StoredRecords("games");
export const records = new StoredRecords("records");
