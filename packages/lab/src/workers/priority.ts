const WINDOWS_BELOW_NORMAL = -1;
const WINDOWS_LOWEST = -2;

/**
 * Converts a niceness, from 0 to 19, to the `niceIncrement` that lowers one Piscina thread's priority on a platform.
 * Windows takes the number as a thread priority, where 15 means time-critical. Linux keeps a niceness for each thread,
 * but macOS and the BSDs keep one for the whole process, so there it would slow the live tables too.
 */
export function niceIncrement(niceness: number, platform: NodeJS.Platform): number {
  if (platform === "linux") return niceness;
  if (platform !== "win32" || niceness === 0) return 0;
  return niceness < 10 ? WINDOWS_BELOW_NORMAL : WINDOWS_LOWEST;
}
