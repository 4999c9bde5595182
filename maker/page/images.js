// @ts-check
// Images through a canvas, which turns a photo upright and keeps none of its metadata.
import { element } from "./dom.js";
import { newId } from "./lists.js";

/**
 * @typedef {import("./lists.js").StoredImage} StoredImage
 * @typedef {import("./shelf.js").Things} Things
 * @typedef {HTMLImageElement | HTMLCanvasElement} Drawable
 */

// As in `gallery/images/photos.py`.
const [PHOTO_SIDE, STAGE_SIDE] = [960, 720];
const [LARGEST_FILE, LARGEST_PHOTO] = [100e6, 160e3];
const [FINE, COARSE, SHRINKAGE] = [0.88, 0.72, 0.85];
const SLIDE_WIDTH = 1920;
export const MOST_STAGES = 11;

/** @param {File} file */
export const isPicture = ({ type, name }) =>
  type.startsWith("image/") || /\.(jpe?g|png|webp|gif|svg|hei[cf]|avif)$/i.test(name);

/** @param {File[]} files */
export const inOrderOfName = (files) =>
  [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

/** @param {Blob} blob */
export async function decoded(blob) {
  if (blob.size > LARGEST_FILE) throw new RangeError("too large");
  const image = element("img", { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} [paper]
 */
export function blankCanvas(width, height, paper) {
  const canvas = element("canvas", { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: paper ?? "transparent", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

/**
 * As large as it fits, and in the middle.
 * @param {Drawable} image
 * @param {CanvasRenderingContext2D} context
 */
export function drawnOn(image, context) {
  const { canvas } = context;
  const scale = Math.min(canvas.width / image.width, canvas.height / image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  context.drawImage(
    image,
    Math.floor((canvas.width - width) / 2),
    Math.floor((canvas.height - height) / 2),
    width,
    height,
  );
  return canvas;
}

/**
 * @param {{ width: number, height: number }} image
 * @param {number} longest
 * @returns {[number, number]}
 */
export function sizeWithin({ width, height }, longest) {
  const scale = Math.min(1, longest / Math.max(width, height));
  return [width * scale, height * scale];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @returns {Promise<Blob>}
 */
const encoded = (canvas, type, quality = FINE) =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), type, quality));

/**
 * @param {Blob} blob
 * @param {Drawable} image
 * @param {Things} things Its bytes are added to these.
 * @returns {Promise<StoredImage>}
 */
async function asThing(blob, { width, height }, things) {
  const id = newId();
  things[id] = new Uint8Array(await blob.arrayBuffer());
  return { id, width, height };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @param {Things} things
 */
export const stored = async (canvas, type, things) => asThing(await encoded(canvas, type), canvas, things);

/**
 * @param {HTMLImageElement} image
 * @param {number[]} kept
 */
function cropped(image, [left, top, right, bottom]) {
  const [width, height] = [(right - left) * image.width, (bottom - top) * image.height];
  const context = blankCanvas(...sizeWithin({ width, height }, PHOTO_SIDE));
  const { canvas } = context;
  context.drawImage(image, left * image.width, top * image.height, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * One that comes back with a saved list stays as it is, or it would get worse each time.
 * @param {File} file
 * @param {Drawable} image
 * @param {[number, number]} size
 * @param {Things} things
 */
async function asJpeg(file, image, [width, height], things, mostBytes = Infinity) {
  const wasSaved =
    /pictures\/[0-9a-f]{16}(-[0-9a-f]{16}\/\d+)?\.jpg$/.test(file.name) &&
    width === image.width &&
    height === image.height;
  if (wasSaved) return asThing(file, image, things);
  for (let [quality, scale] = [FINE, 1]; ; quality = COARSE) {
    const canvas = drawnOn(image, blankCanvas(width * scale, height * scale, "white"));
    const blob = await encoded(canvas, "image/jpeg", quality);
    if (blob.size <= mostBytes) return asThing(blob, canvas, things);
    if (quality === COARSE) scale *= SHRINKAGE;
  }
}

/**
 * @param {File} file
 * @param {Things} things
 * @param {number[]} [kept] Of one that was cropped in a document: its left, top, right and bottom, as shares.
 */
export async function preparePhoto(file, things, kept) {
  const whole = await decoded(file);
  const image = kept ? cropped(whole, kept) : whole;
  return asJpeg(file, image, sizeWithin(image, PHOTO_SIDE), things, LARGEST_PHOTO);
}

/**
 * All of one size, so that each hides the next in a playable deck.
 * @param {File[]} files
 * @param {Things} things
 */
export async function prepareStages(files, things) {
  const ordered = inOrderOfName(files);
  const images = await Promise.all(ordered.map(decoded));
  const sizes = images.map((image) => sizeWithin(image, STAGE_SIDE));
  const [width, height] = [0, 1].map((side) => Math.max(...sizes.map((size) => size[side])));
  return Promise.all(images.map((image, place) => asJpeg(ordered[place], image, [width, height], things)));
}

/** @param {BlobPart} svg */
export async function slideAsPng(svg) {
  const image = await decoded(new Blob([svg], { type: "image/svg+xml" }));
  const scale = Math.max(1, SLIDE_WIDTH / image.width);
  return encoded(drawnOn(image, blankCanvas(image.width * scale, image.height * scale)), "image/png");
}

/** @type {Map<string, Promise<string>>} */
const addresses = new Map();

/**
 * @param {HTMLElement & { src: string }} img
 * @param {StoredImage | null | undefined} image
 * @param {import("./shelf.js").Shelf} shelf
 */
export async function showImage(img, image, shelf) {
  img.hidden = !image;
  img.dataset.id = image?.id ?? "";
  if (!image) return;
  if (!addresses.has(image.id))
    addresses.set(
      image.id,
      shelf.thing(image.id).then((bytes) => URL.createObjectURL(new Blob([bytes ?? ""]))),
    );
  const address = await addresses.get(image.id);
  if (address && img.dataset.id === image.id) img.src = address;
}
