import { BoxmanError } from "@boxman/engine";

/** Returns the origin of the address that was given as `--server`. */
export function serverOrigin(address: string): string {
  const origin = /^https?:\/\//.test(address) && URL.canParse(address) ? new URL(address).origin : "";
  // The origin is written into shell commands, so it may hold only the characters of a host and a port.
  if (/^[\w.:/[\]-]+$/.test(origin)) return origin;
  throw new BoxmanError("INVALID_SERVER", `--server takes an address such as https://example.com, not "${address}".`);
}
