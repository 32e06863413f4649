import { craps } from "@boxman/craps";
import { type Catalog, type Profile, TableReader } from "@boxman/engine";

export function readerFor(catalog: Catalog, profile: Profile): TableReader {
  return new TableReader(craps, catalog, profile);
}
