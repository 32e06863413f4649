import { ART_LIMITS } from "@boxman/server/editing";

/** A card is never drawn wider than this, even on a dense screen. */
const LARGEST_SIDE = 512;
const ENDINGS = new Map([
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/webp", "webp"],
  ["image/svg+xml", "svg"],
]);

export const PICTURE_TYPES = [...ENDINGS.keys()];

export interface Picture {
  readonly ending: string;
  /** This is the file as a draft holds it: an SVG as text, and any other picture in base64. */
  readonly content: string;
  readonly shrunk: boolean;
}

/** Reads a file that a designer chose. A bitmap that is larger than a card needs is scaled down. */
export async function readPicture(file: File): Promise<Picture> {
  if (!ENDINGS.has(file.type)) throw new Error(`${file.name} is not a PNG, JPEG, WebP or SVG.`);
  const image = await decode(file);
  const isSvg = file.type === "image/svg+xml";
  const side = Math.max(image.width, image.height);
  const shrunk = !isSvg && (side > LARGEST_SIDE || file.size > ART_LIMITS.bytes);
  const kept = shrunk ? await shrink(image, side) : file;
  if (kept.size > ART_LIMITS.bytes) throw new Error(`${file.name} is over ${ART_LIMITS.bytes / 1024} KiB.`);
  const content = isSvg ? await kept.text() : toBase64(new Uint8Array(await kept.arrayBuffer()));
  return { ending: ENDINGS.get(kept.type) as string, content, shrunk };
}

async function decode(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(`${file.name} is damaged, or is not a picture.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A browser that cannot write WebP writes PNG, which may have to be smaller still to fit the limit. */
async function shrink(image: HTMLImageElement, side: number, wanted = Math.min(side, LARGEST_SIDE)): Promise<Blob> {
  const scaled = (length: number): number => Math.ceil((length * wanted) / side);
  const canvas = new OffscreenCanvas(scaled(image.width), scaled(image.height));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
  return blob.size > ART_LIMITS.bytes ? shrink(image, side, wanted / 2) : blob;
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
