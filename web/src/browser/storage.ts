// What the page keeps in the browser. Where that is refused, it lasts as long as the page does.

const PREFIX = "fliperama.";
/** The texts that the browser did not take. */
const unstored = new Map<string, string>();

/** A browser that refuses storage throws at the first look at it. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function stored(name: string): string {
  return attempt((storage) => storage.getItem(PREFIX + name)) ?? "";
}

export function names(): string[] {
  const keys = attempt(Object.keys) ?? [];
  const ours = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unstored.keys()])];
}

/** Whether the latest text under this name will be gone when the page is closed. */
export function isUnstored(name: string): boolean {
  return unstored.has(name);
}

export function readText(name: string): string {
  return unstored.get(name) ?? stored(name);
}

export function writeText(name: string, text: string): void {
  unstored.set(name, text);
  attempt((storage) => {
    storage.setItem(PREFIX + name, text);
    unstored.delete(name);
  });
}

export function remove(name: string): void {
  unstored.delete(name);
  attempt((storage) => storage.removeItem(PREFIX + name));
}

/** The fields of any value, or none if it is no object. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return { ...(typeof value === "object" ? value : null) };
}

function parse(text: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

/** A stored object. One that is damaged, or of another version, has no fields. */
export function read(name: string, version = 1): Record<string, unknown> {
  const fields = parse(readText(name));
  return fields.version === version ? fields : {};
}

/** Stores an object. What a later release stored is left as it is. */
export function write(name: string, fields: object, version = 1): void {
  const text = JSON.stringify({ ...fields, version });
  if (Number(parse(stored(name)).version) > version) unstored.set(name, text);
  else writeText(name, text);
}

export interface Entry {
  /** The address that shows the record. */
  address: string;
  record: string;
  /** The name of the file that it came from. */
  name?: string;
  isOver?: boolean;
}

/** The sound entries of a stored list of records. */
export function readEntries(list: string): Entry[] {
  const { entries } = read(list);
  return (Array.isArray(entries) ? entries : []).filter((entry): entry is Entry => {
    const { address, record, name = "" } = fieldsOf(entry);
    return [address, record, name].every((field) => typeof field === "string");
  });
}

/** A short name for a text, which is the same each time. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
