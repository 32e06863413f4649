// What outlasts a refresh. A browser may forbid storage, and then nothing does.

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
