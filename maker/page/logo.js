// @ts-check
// A logo made fit for slides. `gallery/images/logo.py` does the same with Pillow, which no browser has.
import { blankCanvas, decoded, drawnOn, sizeWithin, stored } from "./images.js";

const LONGEST_SIDE = 480;
const [LIGHT_PLATE, DARK_PLATE] = ["#FFFFFF", "#1C2541"];
const [DARK_BELOW, PALE_FROM] = [110, 215]; // levels of grey that melt into dark and into light paper
const MOST_LOST = 0.25; // of its outline
const PLATE_MARGIN = 0.14; // of its shorter side

/** @param {HTMLCanvasElement} canvas */
function* pixelsOf(canvas) {
  const { width, height } = canvas;
  const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, width, height);
  /** @type {(x: number, y: number) => boolean} */
  const isClear = (x, y) => x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3] < 128;
  for (let at = 0; at < data.length; at += 4) {
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    if (!data[at + 3]) continue;
    const isOutline =
      !isClear(x, y) && (isClear(x - 2, y) || isClear(x + 2, y) || isClear(x, y - 2) || isClear(x, y + 2));
    yield { x, y, isOutline, grey: 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2] };
  }
}

/**
 * Without its empty margins, which would only make it smaller on a slide.
 * @param {HTMLCanvasElement} canvas
 */
function trimmed(canvas) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y } of pixelsOf(canvas)) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  if (!right) throw new RangeError("blank");
  const box = { width: right - left, height: bottom - top };
  const context = blankCanvas(...sizeWithin(box, LONGEST_SIDE));
  context.drawImage(canvas, left, top, box.width, box.height, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/**
 * @param {HTMLCanvasElement} logo
 * @param {string} colour
 */
function onPlate(logo, colour) {
  const margin = Math.round(Math.min(logo.width, logo.height) * PLATE_MARGIN) + 1;
  const context = blankCanvas(logo.width + 2 * margin, logo.height + 2 * margin);
  context.fillStyle = colour;
  context.roundRect(0, 0, context.canvas.width, context.canvas.height, margin);
  context.fill();
  context.drawImage(logo, margin, margin);
  return context.canvas;
}

/**
 * @param {File} file
 * @param {import("./shelf.js").Things} things
 * @returns {Promise<import("./lists.js").Logo>}
 */
export async function prepareLogo(file, things) {
  const image = await decoded(file);
  // An SVG is sharp at any size, so it starts larger than is kept.
  const start = file.type === "image/svg+xml" ? { width: 1000 * image.width, height: 1000 * image.height } : image;
  const logo = trimmed(drawnOn(image, blankCanvas(...sizeWithin(start, 2 * LONGEST_SIDE))));
  const outline = [...pixelsOf(logo)].filter(({ isOutline }) => isOutline);
  const dark = outline.filter(({ grey }) => grey < DARK_BELOW).length;
  const pale = outline.filter(({ grey }) => grey >= PALE_FROM).length;
  const plain = await stored(logo, "image/png", things);
  if (Math.max(dark, pale) <= MOST_LOST * outline.length) return { plain, onLight: plain, onDark: plain };
  const plated = await stored(onPlate(logo, dark >= pale ? LIGHT_PLATE : DARK_PLATE), "image/png", things);
  return dark >= pale ? { plain, onLight: plain, onDark: plated } : { plain, onLight: plated, onDark: plain };
}
