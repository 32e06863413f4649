/** Replaces control characters, so that a pack's text cannot send escape sequences to the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}
