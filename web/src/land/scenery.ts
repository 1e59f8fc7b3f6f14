/** What grows or stands on each kind of ground. A tile runs from 0 to 1 each way, and the sun is in the upper left. */
import { iconPath, noise, pathOf } from "../canvas/brush";
import type { Ground, Soil } from "./grounds";

type Pen = CanvasRenderingContext2D;

/** Layers of SVG path data, with their foot at the origin and about 100 wide. One with a thickness is a line. */
type Figure = [outline: string, colour: string, thickness?: number][];

const SHADE = "#1e280f38";
const SHADOW = "M-34 0a42 13 0 1 0 84 0a42 13 0 1 0-84 0";

const FIGURES = {
  pine: [
    [SHADOW, SHADE],
    ["M-6 2h12v-24h-12z", "#6b4c2e"],
    ["M0-128L28-76H16L38-44H26L46-14H-46L-26-44H-38L-16-76H-28z", "#33633f"],
    ["M0-128L-4-14H-46L-26-44H-38L-16-76H-28z", "#4d8450"],
  ],
  oak: [
    [SHADOW, SHADE],
    ["M-7 2h14v-36h-14z", "#6b4c2e"],
    ["M-26-24a24 24 0 0 1-8-46a35 35 0 0 1 68 0a24 24 0 0 1-8 46z", "#437a42"],
    ["M-30-38a16 16 0 0 1 0-30a29 29 0 0 1 50-20q2 44-50 50", "#67a054"],
  ],
  peak: [
    ["M-46 0L-6 10L64 4L30-30z", SHADE],
    ["M-52 0L-30-34L-22-38L-2-80L16-50L24-46L52 0L8 7z", "#7d786f"],
    ["M-52 0L-30-34L-22-38L-2-80L2-52L-6-34L8-16L0 7z", "#b5ae9e"],
    ["M-2-80L16-50L8-54L2-44z", "#cdd4dc"],
    ["M-2-80L2-44L-6-53L-17-48z", "#ffffff"],
  ],
  hill: [
    ["M-52 0C-34-8-26-44 0-44S34-8 52 0Q0 12-52 0", "#8fa25c"],
    ["M-52 0C-34-8-26-44 0-44C14-40 12-8-6 6Q-30 5-52 0", "#c3cf86"],
    ["M-48-2C-32-12-26-44 0-44S32-12 48-2", "#6f8247", 2.5],
  ],
  house: [
    ["M-40 0L-20 10H60L44-20z", SHADE],
    ["M-42 0V-40L-18-66L6-40V0z", "#f3e9d2"],
    ["M6 0V-40H44V0z", "#c9b995"],
    ["M-18-70H26L50-38H6z", "#a8553a"],
    ["M-18-68L-46-38", "#7c3b28", 6],
    ["M-25 0v-24h14v24zM18-14v-14h13v14z", "#5b4632"],
  ],
  block: [
    ["M-36 0L-16 10H56L40-24z", SHADE],
    ["M-38 0V-92H10V0z", "#ece3cf"],
    ["M10 0V-92H38V0z", "#b3a88f"],
    ["M-42-90L-28-112H28L42-90z", "#5d6673"],
    ["M-24-74v10M-4-74v10M-24-48v10M-4-48v10M24-74v10M24-48v10M-14-18v14", "#4d4a48", 8],
  ],
  rock: [
    [SHADOW, SHADE],
    ["M-44 2L-32-34L0-50L34-30L44 2z", "#847e73"],
    ["M-44 2L-32-34L0-50L8-22L-6 2z", "#c4bdad"],
  ],
  den: [
    ["M-46 0L-20 10H58L44-20z", SHADE],
    ["M-50 2L-42-34L-20-62L12-68L38-44L50 2z", "#f3e9d2", 7],
    ["M-50 2L-42-34L-20-62L12-68L38-44L50 2z", "#6f675d"],
    ["M-50 2L-42-34L-20-62L12-68L4-44L-8 2z", "#a39a89"],
    ["M-24 2V-16a23 26 0 0 1 46 0V2z", "#1d1a1c"],
  ],
  eyes: [["M-13-21l8 3M11-21l-8 3", "#ffd166", 5]],
  reeds: [
    ["M-60 2a60 17 0 1 0 120 0a60 17 0 1 0-120 0", "#7fb0b4"],
    ["M-8 2Q-12-30-30-48M0 2V-60M8 2Q12-26 28-42", "#4a6b3c", 6],
    ["M0-54v-16", "#6b4c2e", 12],
  ],
  bush: [
    [SHADOW, SHADE],
    ["M-34 0a22 22 0 0 1 4-36a28 28 0 0 1 52-4a22 22 0 0 1 12 40z", "#6c9a52"],
    ["M-36-14a18 18 0 0 1 8-20a26 26 0 0 1 38-16q0 32-46 36", "#8db668"],
  ],
  flowers: [
    ["M-26 0v-18M2 4v-30M28-2v-16", "#55782f66", 6],
    ["M-26-22h.1M28-22h.1", "#fffbe8", 15],
    ["M2-32h.1", "#f0c94b", 16],
  ],
  tuft: [["M-12 0Q-18-24-38-36M0 0V-52M12 0Q18-24 36-38", "#55782f66", 10]],
  dune: [
    ["M-50 0Q-18-10-2-28Q22-6 50 0Q16 8 4 0Q6-14-2-28", "#c9ab6a99"],
    ["M-50 0Q-18-10-2-28", "#f8eccb", 4],
  ],
  drift: [["M-50 0Q-18-22 4-14T50 0", "#b5c6d2", 6]],
  wave: [["M-50 0Q-25 16 0-4Q25 16 50 0", "#ffffff59", 7]],
  crops: [
    ["M-44-86h88v84h-88z", "#dcc260"],
    ["M-38-76h76M-38-60h76M-38-44h76M-38-28h76M-38-12h76", "#ad9137", 5],
  ],
  furrows: [
    ["M-44-86h88v84h-88z", "#ac8c60"],
    ["M-38-76h76M-38-60h76M-38-44h76M-38-28h76M-38-12h76", "#86683f", 5],
  ],
  trench: [
    ["M-42-62h18v-12h22v12h22v-12h22M-42-18h18v-12h22v12h22v-12h22", "#e0cf9f", 17],
    ["M-42-62h18v-12h22v12h22v-12h22M-42-18h18v-12h22v12h22v-12h22", "#5d4730", 8],
  ],
  wall: [
    ["M-50 0h100l6 10h-100z", SHADE],
    ["M-50 0V-72h12v12h14v-12h18v12h14v-12h18v12h14v-12h10V0z", "#b9b2a2"],
    ["M-49-40h98M-49-20h98M-20-40v20M20-40v20M0-20v19M0-58v18", "#857e70", 2.5],
  ],
} satisfies Record<string, Figure>;

type Place = [x: number, y: number, size: number];

interface Scene {
  /** Each place gets one of them. */
  figures: (keyof typeof FIGURES)[];
  /** The last of them is the first to be destroyed. */
  places: Place[];
  /** How far each may be from its place. */
  stray: number;
  /** The share of tiles that have it. */
  share?: number;
}

const five = (size: number): Place[] => [
  [0.5, 0.64, size],
  [0.24, 0.42, size],
  [0.76, 0.92, size],
  [0.76, 0.4, size],
  [0.24, 0.94, size],
];
const two = (size: number): Place[] => [
  [0.4, 0.82, size],
  [0.68, 0.46, 0.8 * size],
];
const WHOLE: Place[] = [[0.5, 0.94, 1]];

const SCENES: Partial<Record<Soil, Scene>> = {
  forest: { figures: ["pine", "pine", "oak"], places: five(0.4), stray: 0.08 },
  mountain: {
    figures: ["peak"],
    places: [
      [0.46, 0.88, 0.98],
      [0.76, 0.52, 0.6],
    ],
    stray: 0.07,
  },
  hill: { figures: ["hill"], places: two(0.74), stray: 0.06 },
  marsh: { figures: ["reeds"], places: two(0.42), stray: 0.1 },
  rubble: { figures: ["rock"], places: five(0.22), stray: 0.12 },
  town: { figures: ["house"], places: five(0.36), stray: 0.02 },
  city: { figures: ["block", "block", "house"], places: five(0.35), stray: 0.02 },
  crops: { figures: ["crops"], places: WHOLE, stray: 0 },
  soil: { figures: ["furrows"], places: WHOLE, stray: 0 },
  trench: { figures: ["trench"], places: WHOLE, stray: 0 },
  wall: { figures: ["wall"], places: [[0.5, 0.86, 1]], stray: 0 },
  desert: { figures: ["dune"], places: two(0.5), stray: 0.12, share: 0.7 },
  snow: { figures: ["drift"], places: two(0.36), stray: 0.14, share: 0.5 },
  water: { figures: ["wave"], places: [[0.5, 0.5, 0.3]], stray: 0.12, share: 0.5 },
  grass: { figures: ["tuft"], places: two(0.14), stray: 0.24, share: 0.6 },
  wilds: { figures: ["tuft", "tuft", "tuft", "flowers", "bush"], places: two(0.21), stray: 0.2, share: 0.5 },
  steppe: { figures: ["tuft"], places: two(0.12), stray: 0.24, share: 0.4 },
};

export function drawFigure(pen: Pen, name: keyof typeof FIGURES, [x, y, size]: Place) {
  pen.save();
  pen.globalAlpha = 1;
  pen.transform(size / 100, 0, 0, size / 100, x, y);
  for (const [outline, colour, thickness] of FIGURES[name] as Figure) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness ?? 1 });
    if (thickness) pen.stroke(pathOf(outline));
    else pen.fill(pathOf(outline));
  }
  pen.restore();
}

function drawBuilding(pen: Pen, outline: Path2D) {
  pen.transform(0.7 / 512, 0, 0, 0.7 / 512, 0.15, 0.13);
  Object.assign(pen, { fillStyle: "#5b5040", strokeStyle: "#f3e9d2", lineWidth: 44 });
  pen.stroke(outline);
  pen.fill(outline);
}

/** The same `variant` always looks the same. */
export function drawScenery(pen: Pen, { soil, icon, standing }: Ground, variant: number) {
  if (icon) drawBuilding(pen, iconPath(icon));
  const scene = SCENES[soil];
  if (!scene || noise(variant, 9) > (scene.share ?? 1)) return;
  const places = scene.places.slice(0, standing).map(([x, y, size], at): Place => {
    const stray = (seed: number) => 2 * scene.stray * (noise(variant + seed, at) - 0.5);
    return [x + stray(0.1), y + stray(0.2), size * (1 + 2 * stray(0.3))];
  });
  for (const place of places.sort((a, b) => a[1] - b[1])) {
    const name = scene.figures[Math.floor(noise(place[0], variant) * scene.figures.length)];
    if (name) drawFigure(pen, name, place);
  }
}
