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
