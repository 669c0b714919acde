/* tslint:disable */
/* eslint-disable */

export type Heading = "U" | "D" | "L" | "R" | ".";
/** The part of the bots' line that the page draws. */
export interface PacmanState {
    steps: number;
    phase: number;
    score: number;
    lives: number;
    fruit_left: number;
    pacman: { x: number; y: number; heading: Heading; invincible_steps: number };
    monsters: { x: number; y: number; heading: Heading; harmless_steps: number; character: string }[];
    width: number;
    height: number;
    maze: string[];
    rules: { invincible_duration: number };
}

/**
 * A sign on the timeline, at a step where something happened.
 */
export interface TimelineMark {
    step: number;
    kind: MarkKind;
}

/**
 * A text in both languages, so that it changes when the user switches language.
 */
export interface Bilingual {
    pt: string;
    en: string;
}

/**
 * Squares and players count from 1.
 */
export interface BoardScene {
    ring: RingScene;
    heading: string;
    /**
     * The leader comes first.
     */
    standings: StandingScene[];
    player: number | null;
    die: number | null;
    /**
     * Both ways to go, once the die is rolled.
     */
    ways: WayScene[];
    /**
     * The last action, if it was a move.
     */
    last: MoveScene | null;
    /**
     * What the latest moves did, the newest first.
     */
    log: string[];
    verdict: string | null;
}

/**
 * What a frame is to have besides its scene.
 */
export interface FrameOptions {
    /**
     * A step that costs a life has two positions: the capture, and then the next life's start.
     */
    isNextLife: boolean;
    hasOdds: boolean;
    hasLine: boolean;
}

/**
 * What the page needs to know of the whole record.
 */
export interface Outline {
    /**
     * The number of the first step. It is 0, unless the game starts from a set-up.
     */
    first: number;
    steps: number;
    seed: string;
    summary: Summary;
    marks: TimelineMark[];
    bot: string | null;
    /**
     * The longest text that the bot says. It is `None` if the record has no notes.
     */
    longestSay: string | null;
}

/**
 * What the timing and the drawings need.
 */
export interface Facts {
    stepsPerSecond: number;
    /**
     * The page warns when this many steps of invincibility are left.
     */
    warningSteps: number;
    /**
     * For how many steps' time a lost life stays on the screen.
     */
    captureBeats: number;
    maxMazeBytes: number;
    /**
     * Each monster's name in a scene, with its red, green and blue.
     */
    colours: [[string, [number, number, number]], [string, [number, number, number]], [string, [number, number, number]], [string, [number, number, number]]];
}

export interface CaptureScene {
    monster: number;
    text: string;
}

export interface CardScene {
    /**
     * The short name without its suit.
     */
    rank: string;
    suit: "P" | "O" | "C" | "E";
    name: string;
}

export interface ChoiceOdds {
    isBest: boolean;
    gain: string;
    /**
     * The chances of a win, a tie and a defeat.
     */
    chances: [number, number, number];
}

export interface EndScene {
    /**
     * How the game ended, if a bot's record says so.
     */
    ending: string | null;
    /**
     * Why the bot forfeited, if it did.
     */
    forfeit: string | null;
    /**
     * The last lines that it then wrote to its standard error.
     */
    errors: string[];
}

export interface FormField {
    flag: string;
    title: string;
    /**
     * A line that says what the setting does.
     */
    help: string;
    input: Input;
    /**
     * The value that the setting has if it is left out.
     */
    default: string | null;
}

export interface HandResult {
    text: string;
    gain: string;
    /**
     * 1 for a profit, 0 for a tie and -1 for a loss.
     */
    sign: number;
}

export interface HandScene {
    number: number;
    bet: string;
    player: Side;
    opponent: Side;
    result: HandResult | null;
}

export interface Labels {
    Score: string;
    BestScore: string;
    NewBestScore: string;
    NoBestScore: string;
    Phase: string;
    Fruit: string;
    Lives: string;
    Step: string;
    Seed: string;
    Invincible: string;
    InvincibilityEnding: string;
    PressAnArrow: string;
    Paused: string;
    GameOver: string;
    SpecialFruit: string;
    HarmlessMonster: string;
    VinteUm: string;
    Opponent: string;
    Balance: string;
    Bet: string;
    Wins: string;
    Ties: string;
    Defeats: string;
    ExpectedGain: string;
    BoardGame: string;
    Player: string;
    Square: string;
    Owned: string;
    Marked: string;
    Links: string;
}

export interface MarkScene {
    tile: [number, number];
    rgb: [number, number, number];
    text: string;
}

export interface MoveScene {
    before: RingScene;
    player: number;
    die: number;
    isClockwise: boolean;
    /**
     * The square landed on, by its number before the move.
     */
    landing: number;
    /**
     * Each square's number before the move, or 0 if it is new.
     */
    origins: number[];
    /**
     * The rules that inserted or destroyed a square.
     */
    rules: string[];
    /**
     * Whether somebody lost a turn, or sat one out.
     */
    costsATurn: boolean;
}

export interface NoteScene {
    say: string;
    path: [number, number][];
    marks: MarkScene[];
}

export interface PacmanFrame {
    scene: PacmanScene;
    /**
     * The real number of lives. The scene of a capture always has 0.
     */
    lives: number;
    note: NoteScene | null;
    /**
     * It is there at the record's last position.
     */
    end: EndScene | null;
    /**
     * For each monster, the ways that it may go next, with their chances.
     */
    odds: [Heading, number][][] | null;
    /**
     * The line of JSON that a bot gets at this step.
     */
    line: string | null;
}

export interface PacmanScene {
    state: PacmanState;
    /**
     * What the last step did.
     */
    events: EventName[];
    /**
     * The steps until the monsters move again, but at most three.
     */
    monsterWait: number;
    capture: CaptureScene | null;
}

export interface RingScene {
    /**
     * A character for each square: `.` is free, `a` to `d` are marked, and `A` to `D` are owned.
     */
    squares: string;
    pieces: number[];
}

export interface RoundScene {
    /**
     * The maze, with everyone in it.
     */
    maze: PacmanScene;
    mode: "ready" | "running" | "paused" | "over";
    needsBeats: boolean;
    lives: number;
    /**
     * What to say while the game waits for an arrow: a title, and the news.
     */
    banner: [string, string | null];
    /**
     * The difficulty's name, if the settings are exactly its own.
     */
    difficulty: string | null;
    rules: string;
}

export interface Side {
    cards: CardScene[];
    total: number;
}

export interface StandingScene {
    player: number;
    /**
     * Owned squares, marked squares and links. A link is two neighbours with the same owner.
     */
    counts: [number, number, number];
    sitsOut: boolean;
}

export interface Summary {
    /**
     * The flags and the values that start another game like this one.
     */
    settings: [string, string][];
    /**
     * The settings that are not the usual ones, and the seed.
     */
    description: Bilingual;
}

export interface VinteUmScene {
    name: string;
    balance: string;
    /**
     * The whole balance, as the player would type it.
     */
    allIn: string;
    /**
     * The suggested next bet, in the same form.
     */
    nextBet: string;
    /**
     * Wins, ties and defeats.
     */
    tally: [number, number, number];
    nextHand: string;
    hand: HandScene | null;
    /**
     * A row for each choice, while there is one to make.
     */
    hint: [ChoiceOdds, ChoiceOdds, ChoiceOdds] | null;
    /**
     * The farewell, once the game is over.
     */
    closing: string | null;
}

export interface WayScene {
    isClockwise: boolean;
    name: string;
    square: number;
    /**
     * What would happen on that square.
     */
    prospect: string;
}

export interface Words {
    label: Labels;
    /**
     * Each one's name in the page's URL, and on the screen.
     */
    difficulties: [string, string][];
    /**
     * Each one's name in a scene, its name on the screen, and how it hunts.
     */
    characters: [[string, string, string], [string, string, string], [string, string, string], [string, string, string]];
    choices: [string, string, string];
    /**
     * The names of the board game's players.
     */
    seats: string[];
    vinteUmRules: string;
    boardGameRules: string;
}

export type EventName = "fruit" | "specialFruit" | "madeHarmless" | "capture" | "newPhase";

export type Frame = ({ game: "pacman" } & PacmanFrame) | { game: "vinte-um"; scene: VinteUmScene } | { game: "board-game"; scene: BoardScene };

export type Input = { kind: "number"; least: number; most: number } | { kind: "switch" } | { kind: "difficulty" } | { kind: "maze" } | { kind: "money" } | { kind: "name" } | { kind: "text" };

export type MarkKind = "phase" | "lostLife" | "capture" | "win" | "defeat" | "growth" | "destruction";


export class BestScores {
    free(): void;
    [Symbol.dispose](): void;
    best(difficulty: string): number;
    /**
     * A text that cannot be read gives no scores.
     */
    constructor(json: string);
    /**
     * The text to store, if the score is the best and no later release wrote the old text.
     */
    raise(difficulty: string, score: number): string | undefined;
}

export class BoardTable {
    free(): void;
    [Symbol.dispose](): void;
    goAsComputer(): void;
    go(is_clockwise: boolean): void;
    isOver(): boolean;
    moves(): number;
    constructor(settings: URLSearchParams, saved?: string | null);
    progress(): Bilingual;
    record(): string;
    roll(): void;
    scene(lang: string): BoardScene;
    summary(): Summary;
}

export class PacmanRound {
    free(): void;
    [Symbol.dispose](): void;
    beat(): void;
    isOver(): boolean;
    moves(): number;
    constructor(settings: URLSearchParams, saved?: string | null);
    pause(): void;
    progress(): Bilingual;
    record(): string;
    scene(lang: string): RoundScene;
    steer(letter: string): void;
    summary(): Summary;
    togglePause(): void;
}

export class Replay {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A record of the first `step` steps, to play on from.
     */
    cut(step: number): string;
    frame(step: number, lang: string, options: FrameOptions): Frame;
    /**
     * `on_progress` is called with the share of the work that is done.
     */
    constructor(json: string, on_progress: (done: number) => void);
    outline(): Outline;
}

export class VinteUmTable {
    free(): void;
    [Symbol.dispose](): void;
    bet(amount: string): void;
    /**
     * `choice` is a place in the list of choices.
     */
    choose(choice: number): void;
    isOver(): boolean;
    leave(): void;
    moves(): number;
    constructor(settings: URLSearchParams, saved?: string | null);
    progress(): Bilingual;
    record(): string;
    scene(lang: string): VinteUmScene;
    summary(): Summary;
}

/**
 * Refuses a file that is too large for a record, before any of it is read.
 */
export function checkRecordSize(bytes: number): void;

/**
 * A file's bytes as text, just as the `fliperama` command reads them.
 */
export function decode(bytes: Uint8Array | number[]): string;

export function facts(): Facts;

/**
 * Some of Pac-Man's defaults depend on the `difficulty`.
 */
export function formFields(game: string, difficulty: string, lang: string): FormField[];

/**
 * A maze's text as the library writes it.
 */
export function tidyMaze(text: string): string;

export function words(lang: string): Words;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_bestscores_free: (a: number, b: number) => void;
    readonly __wbg_boardtable_free: (a: number, b: number) => void;
    readonly __wbg_pacmanround_free: (a: number, b: number) => void;
    readonly __wbg_replay_free: (a: number, b: number) => void;
    readonly __wbg_vinteumtable_free: (a: number, b: number) => void;
    readonly bestscores_best: (a: number, b: number, c: number) => number;
    readonly bestscores_new: (a: number, b: number) => number;
    readonly bestscores_raise: (a: number, b: number, c: number, d: number) => [number, number];
    readonly boardtable_go: (a: number, b: number) => [number, number];
    readonly boardtable_goAsComputer: (a: number) => [number, number];
    readonly boardtable_isOver: (a: number) => number;
    readonly boardtable_moves: (a: number) => number;
    readonly boardtable_new: (a: any, b: number, c: number) => [number, number, number];
    readonly boardtable_progress: (a: number) => any;
    readonly boardtable_record: (a: number) => [number, number, number, number];
    readonly boardtable_roll: (a: number) => [number, number];
    readonly boardtable_scene: (a: number, b: number, c: number) => any;
    readonly boardtable_summary: (a: number) => any;
    readonly checkRecordSize: (a: number) => [number, number];
    readonly decode: (a: number, b: number) => [number, number];
    readonly facts: () => any;
    readonly formFields: (a: number, b: number, c: number, d: number, e: number, f: number) => any;
    readonly pacmanround_beat: (a: number) => void;
    readonly pacmanround_isOver: (a: number) => number;
    readonly pacmanround_moves: (a: number) => number;
    readonly pacmanround_new: (a: any, b: number, c: number) => [number, number, number];
    readonly pacmanround_pause: (a: number) => void;
    readonly pacmanround_progress: (a: number) => any;
    readonly pacmanround_record: (a: number) => [number, number, number, number];
    readonly pacmanround_scene: (a: number, b: number, c: number) => any;
    readonly pacmanround_steer: (a: number, b: number) => void;
    readonly pacmanround_summary: (a: number) => any;
    readonly pacmanround_togglePause: (a: number) => void;
    readonly replay_cut: (a: number, b: number) => [number, number, number, number];
    readonly replay_frame: (a: number, b: number, c: number, d: number, e: any) => any;
    readonly replay_new: (a: number, b: number, c: any) => [number, number, number];
    readonly replay_outline: (a: number) => any;
    readonly tidyMaze: (a: number, b: number) => [number, number, number, number];
    readonly vinteumtable_bet: (a: number, b: number, c: number) => [number, number];
    readonly vinteumtable_choose: (a: number, b: number) => [number, number];
    readonly vinteumtable_isOver: (a: number) => number;
    readonly vinteumtable_leave: (a: number) => [number, number];
    readonly vinteumtable_moves: (a: number) => number;
    readonly vinteumtable_new: (a: any, b: number, c: number) => [number, number, number];
    readonly vinteumtable_progress: (a: number) => any;
    readonly vinteumtable_record: (a: number) => [number, number, number, number];
    readonly vinteumtable_scene: (a: number, b: number, c: number) => any;
    readonly vinteumtable_summary: (a: number) => any;
    readonly words: (a: number, b: number) => any;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
