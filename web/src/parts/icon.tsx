/** Outlines on a grid of 24 by 24. */
const ICONS = {
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  play: "M7 4v16l13-8z",
  pause: "M7 5v14h2V5zM15 5v14h2V5z",
  stepBack: "M15 5l-7 7 7 7",
  stepOn: "M9 5l7 7-7 7",
  markBack: "M6 5v14M19 5v14l-9-7z",
  markOn: "M18 5v14M5 5v14l9-7z",
  U: "M12 20V4M5 11l7-7 7 7",
  D: "M12 4v16M5 13l7 7 7-7",
  L: "M20 12H4M11 5l-7 7 7 7",
  R: "M4 12h16M13 5l7 7-7 7",
  clockwise: "M20 13a8 8 0 1 1-3-7l3 3M20 3v6h-6",
  anticlockwise: "M4 13a8 8 0 1 0 3-7L4 9M4 3v6h6",
  plus: "M12 5v14M5 12h14",
  save: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  watch: "M3 5h18v14H3zM10 9v6l5-3z",
  help: "M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 20v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  die: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  joystick: "M4 21v-4h16v4zM12 17V9M12 3a3 3 0 1 0 .1 0",
  computer: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
