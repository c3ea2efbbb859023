/** Each icon is one stroked path on a grid of 24. */

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const dot = (x: number, y: number) => ring(x, y, 0.5);

const FACE = ring(12, 12, 9.5);
const SPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5H3.5z";
const NOTES = `M9 17.5V6l10-2.5V15${ring(6.5, 17.5, 2.5)}${ring(16.5, 15, 2.5)}`;
const TRAY = "M4 15.5V20h16v-4.5";
const TARGET = ring(12, 12, 9) + ring(12, 12, 5) + ring(12, 12, 0.9);
const TEETH = Array.from({ length: 32 }, (_, corner) => {
  const [angle, radius] = [((corner - 0.5) * Math.PI) / 16, corner % 4 < 2 ? 9.6 : 7.2];
  return `${(12 + radius * Math.cos(angle)).toFixed(2)} ${(12 + radius * Math.sin(angle)).toFixed(2)}`;
});

export const ICONS = {
  swords:
    "M16 18 4 6.5V4h2.5L18 16M14 20l6-6M17 17l4 4M8 18l3.5-3.5M14 8l3.5-4H20v2.5L16 10.5M6 16l3.5-3.5M10 20l-6-6M7 17l-4 4",
  robot: `M7 8h10a2.5 2.5 0 0 1 2.5 2.5v7A2.5 2.5 0 0 1 17 20H7a2.5 2.5 0 0 1-2.5-2.5v-7A2.5 2.5 0 0 1 7 8M12 8V5.5${ring(12, 4, 1.2)}M2 12.5v3M22 12.5v3${dot(9, 12.8)}${dot(15, 12.8)}M9.5 16.7h5`,
  target: TARGET,
  devices: "M19 7V5.5H4.5v10M2 18.5h10M15.5 10H22v9.5h-6.5z",
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5.3 5-5.3 13 0 18 5.3-5 5.3-13 0-18`,
  gear: `M${TEETH.join(" ")}z${ring(12, 12, 3)}`,
  "sound-on": `${SPEAKER}M15.5 9a4.3 4.3 0 0 1 0 6M18.3 6a8.5 8.5 0 0 1 0 12`,
  "sound-off": `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  music: NOTES,
  "music-off": `${NOTES}M3 3l18 18`,
  help: `${FACE}M9.2 9.5a2.9 2.9 0 1 1 4.3 2.5c-1 .6-1.5 1.1-1.5 2${dot(12, 17.2)}`,
  replay: "M11.5 6.5v11L3 12zM20.5 6.5v11L12 12z",
  bulb: "M9 17c0-3.2-3.2-3.8-3.2-8a6.2 6.2 0 0 1 12.4 0c0 4.2-3.2 4.8-3.2 8zM10 20.8h4",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.8)}`,
  "set-square": "M4 3.5V20h16.5zM8 13v3h3z",
  books: "M3.5 4H8v16H3.5zM8 7h4.5v13H8M14 6.5l3.8-1 3.7 13.7-3.8 1zM3.5 16.5h9",
  refresh: "M4 10.5a8.2 8.2 0 0 1 15.2-2.5M19.7 3.5v4.7H15M20 13.5A8.2 8.2 0 0 1 4.8 16M4.3 20.5v-4.7H9",
  copy: "M9 8.5h11V21H9zM5.5 15.5H4V3h11v2",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6 6 18",
  check: "M4.5 12.5l5 5 10-11",
  left: "M15.5 5.5v13L6 12z",
  right: "M8.5 5.5v13L18 12z",
  up: "M5.5 15.5h13L12 6z",
  down: "M5.5 8.5h13L12 18z",
  back: "M20 12H4.5M10.5 6l-6 6 6 6",
  onward: "M4 12h15.5M13.5 6l6 6-6 6",
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "m15 5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13",
  swap: "M20 9H4l4.5-4.5M4 15h16l-4.5 4.5",
  home: "M3 11.5 12 3.5l9 8M5.5 9.8V20H10v-5.5h4V20h4.5V9.8",
  play: "M7.5 4.5v15L19.5 12z",
  pause: "M6.5 5H10v14H6.5zM14 5h3.5v14H14z",
  "fast-forward": "M12.5 6.5v11L21 12zM3.5 6.5v11L12 12z",
  skip: "M5.5 5.5v13L15 12zM18.5 5.5v13",
  link: "M11 7l2.3-2.3a4.2 4.2 0 0 1 6 6L17 13M13 17l-2.3 2.3a4.2 4.2 0 0 1-6-6L7 11M9 15l6-6",
  download: `${TRAY}M12 3.5V15M7.5 10.5 12 15l4.5-4.5`,
  upload: `${TRAY}M12 15.5V4M7.5 8.5 12 4l4.5 4.5`,
  clock: `${ring(12, 13.5, 8)}M12 9.5v4l2.5 2M9.5 2.5h5`,
  trophy:
    "M7 3.5h10V10a5 5 0 0 1-10 0zM7 5.5H3.5c0 3.5 1 5.3 3.7 5.7M17 5.5h3.5c0 3.5-1 5.3-3.7 5.7M12 15v5.5M8 20.5h8",
  warning: `M12 3.5 21.5 20h-19zM12 10v4${dot(12, 17)}`,
  "turn-phone": "M3 13h17.5v8H3zM5.5 10V3h8v7M17 4.5c2.5.5 3.8 2.3 3.8 5.2M18.6 8l2.2 2 1.9-2.2",
  clap: "M6.5 17 3.8 11.5c-.7-1.6 1.2-2.6 2.2-1.2l1.5 2.2 6-6c1.2-1.1 2.7.5 1.6 1.6l-3.3 3.4 4.8-4.2c1.3-1 2.6.6 1.5 1.7l-4.4 4.4 4.4-3.5c1.2-.9 2.4.6 1.4 1.7l-4 3.9 3-2.1c1.1-.7 2.2.6 1.2 1.6l-4.7 4.4c-2.8 2.4-6.6 1.4-8.5-2.4M9 5.5V2.5M6 6.5 4 4.5M12 4l1-1.8",
  fire: "M12 2.5c.8 4.5 7 6.5 7 12a7 7 0 0 1-14 0c0-2.3 1-4 2.3-5.3.3 1.3 1 2.2 1.9 2.6C9 8 9.8 5 12 2.5M12 21.5c-3.5-1-3.3-4.5 0-7 3.3 2.5 3.5 6 0 7",
  cool: `${FACE}M3 9h18M5.8 9c0 5 5.2 5 5.2 0M13 9c0 5 5.2 5 5.2 0M7 10.6h3M14 10.6h3M9 16.5c2 1.4 4.8 1 6.3-.8`,
  cry: `${FACE}M6.5 9.8l3.5-1M17.5 9.8l-3.5-1M7.3 12.5v4.5M16.7 12.5v4.5M10 17c0-4.3 4-4.3 4 0z`,
  "emotes-off": `${FACE}M9 9.5v1M15 9.5v1M8.5 15c1.8 2 5.2 2 7 0M3 3l18 18`,
  language: "M3 6h10M8 3.5V6M11 6c-1 4.5-4 7.5-8 9M5.5 9c1 2.5 3 4.5 6 5.5M12.5 21l4.5-11 4.5 11M14 17.5h6",
  camera: `M3 8h4l2-3h6l2 3h4v11H3z${ring(12, 13, 3.5)}`,
  video: "M3 6.5h12v11H3zM15 10.5l6-3v9l-6-3",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  "mirror-across": "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  "mirror-down": "M3 12h18M7 8.5h10V3zM7 15.5h10V21z",
  bookmark: "M6.5 3.5h11v17L12 16l-5.5 4.5z",
  notebook: "M6 3h13v18H6zM4 7.5h4M4 12h4M4 16.5h4M11.5 8h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  table: `M3 6h18v12H3z${dot(8, 13)}${dot(15, 10)}${dot(16, 14)}`,
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  magnifier: `${ring(10.5, 10.5, 7)}M15.5 15.5 21 21M7.5 10.5h6M10.5 7.5v6`,
  cap: "M2 9.5 12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  minus: "M5 12h14",
  plus: "M12 5v14M5 12h14",
  bullseye: `M20.6 10.5A9 9 0 1 1 13.5 3.4M16.5 12.5a4.8 4.8 0 1 1-5-5M11.7 12.3 18 6M18 6V2.8M18 6h3.2`,
} as const;

export type IconName = keyof typeof ICONS;
