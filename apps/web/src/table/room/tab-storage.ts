// These functions keep values across a reload of the tab. If the browser forbids storage, nothing is kept.

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(`boxman:${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`boxman:${key}`, JSON.stringify(value));
  } catch {}
}
