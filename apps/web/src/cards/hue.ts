/** Returns a hue that is always the same for one id, so that players can tell cards apart at a glance. */
export function hueOf(id: string): number {
  let hash = 0;
  for (const letter of id) hash = (hash * 31 + letter.charCodeAt(0)) % 9973;
  return (hash * 137) % 360;
}
