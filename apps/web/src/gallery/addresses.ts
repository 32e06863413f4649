import type { Outputs } from "#api/client.ts";

export type PackDetail = Outputs["registry"]["pack"];
type Named = Pick<PackDetail, "name" | "version">;

export function archiveUrl({ name, version }: Named): string {
  return `/api/packs/${name}/${version}/archive`;
}

export function fileUrl({ name, version }: Named, path: string): string {
  return `/api/packs/${name}/${version}/files/${encodeURIComponent(path)}`;
}

export function isArt(path: string): boolean {
  return /^art\/.+\.(png|jpe?g|webp|gif|svg)$/.test(path);
}

/** Changes part of the page's address without loading it again. An empty value removes its name. */
export function setSearch(changes: Readonly<Record<string, string>>): void {
  const all = { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes };
  const search = new URLSearchParams(Object.entries(all).filter(([, value]) => value !== ""));
  history.replaceState(null, "", search.size > 0 ? `?${search}` : location.pathname);
}
