// The console's pages share this file with the compiler and the server, so it must be able to run in a browser.

/** A card's picture is served at this path, followed by its name: its SHA-256 and the ending of its type. */
export const ART_ROUTE = "/api/art/";

export const ART_LIMITS = { bytes: 256 * 1024, pixelsPerSide: 2048 } as const;

const MEDIA_TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
  ["svg", "image/svg+xml"],
]);

/** Returns the media type of a picture by the ending of its path, or undefined for any other file. */
export function pictureType(path: string): string | undefined {
  return MEDIA_TYPES.get(path.slice(path.lastIndexOf(".") + 1));
}
