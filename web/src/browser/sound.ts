import { preference } from "./preferences.ts";

/** Each sound is a wave, the seconds that a note lasts, and the notes in semitones from A4. */
const SOUNDS = {
  fruit: ["triangle", 0.04, [-2, 3]],
  otherFruit: ["triangle", 0.04, [3, -2]],
  specialFruit: ["square", 0.05, [3, 7, 10, 15, 19, 22]],
  madeHarmless: ["sine", 0.05, [22, 15, 19, 12]],
  capture: ["sawtooth", 0.09, [7, 6, 3, 2, -1, -2, -5, -9, -14]],
  newPhase: ["square", 0.09, [3, 7, 10, 7, 10, 15, 15]],
  tap: ["triangle", 0.035, [10, 5]],
  roll: ["square", 0.03, [-9, -2, -7, 0, -5]],
  win: ["square", 0.08, [3, 7, 10, 15]],
  loss: ["triangle", 0.13, [-2, -5, -9]],
} satisfies Record<string, [OscillatorType, number, number[]]>;

const VOLUME = 0.05;
let audio: AudioContext | undefined;

/** Safari lets sound start only while it handles a key, a click or the end of a touch. */
function wake(): void {
  if (audio?.state === "running" || preference("muted") === true) return;
  audio ??= new AudioContext();
  void audio.resume();
}

addEventListener("keydown", wake, { capture: true });
addEventListener("touchend", wake, { capture: true });
addEventListener("click", wake, { capture: true });
// This one comes after the click that turns the sound on.
addEventListener("click", wake);

export function sound(name: keyof typeof SOUNDS): void {
  // The first key may reach the game before it reaches the listeners above.
  if (navigator.userActivation?.isActive) wake();
  if (!audio || preference("muted") === true) return;
  const [type, length, notes] = SOUNDS[name];
  const start = audio.currentTime;
  const end = start + length * notes.length;
  const wave = new OscillatorNode(audio, { type });
  notes.forEach((note, i) => {
    wave.frequency.setValueAtTime(440 * 2 ** (note / 12), start + i * length);
  });
  // A wave that stops at full volume clicks.
  const loudness = new GainNode(audio, { gain: VOLUME });
  loudness.gain.setValueAtTime(VOLUME, end - length).linearRampToValueAtTime(0, end);
  wave.connect(loudness).connect(audio.destination);
  wave.start(start);
  wave.stop(end);
}
