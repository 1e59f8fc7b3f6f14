/** Draws icons, words and shapes on a canvas, in the colours of the visual language. Sizes are in CSS pixels. */
import outlines from "virtual:icons";
import type { IconName } from "../look/icon-names";
import { clamp } from "../look/lists";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** How far the time is through one part of a beat, from 0 to 1. */
export const phase = (time: number, from: number, to: number) => clamp((time - from) / (to - from), 0, 1);

export const eased = (share: number) => share * share * (3 - 2 * share);

/** Out and back again. */
export const swing = (share: number) => Math.sin(Math.PI * share);

/** From 0 to 1, and always the same for the same numbers, so that scrubbing shows what playing did. */
export function noise(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

interface IconStyle {
  opacity?: number;
  mirrored?: boolean;
  turn?: number;
  /** A pale edge, which parts it from the ground. */
  edged?: boolean;
}

interface TextStyle {
  size?: number;
  align?: CanvasTextAlign;
  /** It is cut short to this width. */
  most?: number;
  opacity?: number;
  edged?: boolean;
}

const paths = new Map<string, Path2D>();

/** Each outline is parsed once. */
export function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

export const iconPath = (name: IconName) => pathOf(outlines[name]);

/** A side's or a banner's shape, for a token. */
export function shapeAt(shape: string, { x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.addPath(pathOf(shape), new DOMMatrix([radius, 0, 0, radius, x, y]));
  return path;
}

/** A blank canvas to paint on once and copy from. */
export function offstage(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** The room around a sprite's icon, for its edge, as a share of the icon. */
const BLEED = 0.08;

/** Colours are given as tokens, such as "--ink", or in CSS. A brush lasts for one size of canvas. */
export class Brush {
  readonly pen: CanvasRenderingContext2D;
  private readonly face: string;
  private readonly colours = new Map<string, string>();
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  readonly density = devicePixelRatio;

  constructor(
    canvas: HTMLCanvasElement,
    readonly width: number,
    readonly height: number,
  ) {
    canvas.width = Math.round(width * this.density);
    canvas.height = Math.round(height * this.density);
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.pen.scale(this.density, this.density);
    this.pen.lineCap = this.pen.lineJoin = "round";
    this.pen.textBaseline = "middle";
    this.face = getComputedStyle(canvas).fontFamily;
  }

  colourOf(token: string): string {
    const known = token.startsWith("--") ? this.colours.get(token) : token;
    if (known) return known;
    // Only the browser can tell which half of a light-dark() applies to this canvas.
    this.pen.canvas.style.color = `var(${token})`;
    const { color } = getComputedStyle(this.pen.canvas);
    this.colours.set(token, color);
    return color;
  }

  private use(token: string, opacity: number): string {
    const colour = this.colourOf(token);
    this.pen.fillStyle = this.pen.strokeStyle = colour;
    this.pen.globalAlpha = opacity;
    return colour;
  }

  box({ x, y, width, height }: Box, token: string, opacity = 1, radius = 0) {
    this.use(token, opacity);
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  holds({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  clear() {
    this.pen.clearRect(0, 0, this.width, this.height);
  }

  /** A soft patch of shade or light. */
  glow({ x, y }: Point, radius: number, token: string, opacity: number) {
    const fade = this.pen.createRadialGradient(x, y, 0, x, y, radius);
    const colour = this.use(token, opacity);
    fade.addColorStop(0.35, colour);
    fade.addColorStop(1, `rgb(from ${colour} r g b / 0)`);
    this.pen.fillStyle = fade;
    this.pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Fills it, or with a thickness outlines it. */
  path(path: Path2D, token: string, opacity = 1, thickness = 0) {
    this.use(token, opacity);
    this.pen.lineWidth = thickness;
    if (thickness) this.pen.stroke(path);
    else this.pen.fill(path);
  }

  line(points: Point[], token: string, thickness: number, opacity = 1) {
    const path = new Path2D();
    for (const { x, y } of points) path.lineTo(x, y);
    this.path(path, token, opacity, thickness);
  }

  circle({ x, y }: Point, radius: number, token: string, opacity = 1, thickness = 0) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.path(path, token, opacity, thickness);
  }

  /** Thousands of figures are drawn in a frame, so each icon is filled once and then copied. */
  private sprite(name: IconName, colour: string, size: number, edged: boolean): HTMLCanvasElement {
    const pixels = Math.max(1, Math.round(size * (1 + 2 * BLEED) * this.density));
    const key = `${name} ${colour} ${pixels} ${edged}`;
    const known = this.sprites.get(key);
    if (known) return known;
    const pen = offstage(pixels);
    const scale = pixels / 512 / (1 + 2 * BLEED);
    pen.scale(scale, scale);
    pen.translate(512 * BLEED, 512 * BLEED);
    Object.assign(pen, { fillStyle: colour, strokeStyle: this.colourOf("--card"), lineWidth: 56 });
    if (edged) pen.stroke(iconPath(name));
    pen.fill(iconPath(name));
    this.sprites.set(key, pen.canvas);
    return pen.canvas;
  }

  icon(name: IconName, at: Point, size: number, token: string, style: IconStyle = {}) {
    const { opacity = 1, mirrored, turn = 0, edged = false } = style;
    const sprite = this.sprite(name, this.use(token, opacity), size, edged);
    const side = size * (1 + 2 * BLEED);
    this.pen.save();
    this.pen.translate(at.x, at.y);
    if (mirrored) this.pen.scale(-1, 1);
    this.pen.rotate(turn);
    this.pen.drawImage(sprite, -side / 2, -side / 2, side, side);
    this.pen.restore();
  }

  measure(text: string, size: number): number {
    this.pen.font = `600 ${size}px ${this.face}`;
    return this.pen.measureText(text).width;
  }

  private shortened(text: string, size: number, most: number): string {
    if (this.measure(text, size) <= most) return text;
    const letters = [...text].slice(0, Math.max(1, most / 3));
    while (letters.length > 1 && this.measure(`${letters.join("")}…`, size) > most) letters.pop();
    return `${letters.join("")}…`;
  }

  /** Returns its width. */
  text(text: string, at: Point, token: string, style: TextStyle = {}) {
    const { size = 12, align = "center", most, opacity = 1, edged } = style;
    const shown = this.shortened(text, size, most ?? Infinity);
    Object.assign(this.pen, { textAlign: align, lineWidth: 3.5 });
    this.use("--card", 0.85 * opacity);
    if (edged) this.pen.strokeText(shown, at.x, at.y);
    this.use(token, opacity);
    this.pen.fillText(shown, at.x, at.y);
    return this.measure(shown, size);
  }

  /** A few words on a plate, which is kept inside the canvas. */
  tag(text: string, at: Point, token: string, { size = 13, opacity = 1 }: TextStyle = {}) {
    const [width, height] = [Math.min(this.measure(text, size), this.width / 2) + size * 0.7, size * 1.4];
    const x = clamp(at.x - width / 2, 0, this.width - width);
    const plate = { x, y: clamp(at.y - height / 2, 0, this.height - height), width, height };
    this.box(plate, token, opacity, height / 2);
    this.text(text, centreOf(plate), "--card", { size, opacity, most: this.width / 2 });
  }
}
