import { blackjack } from "@boxman/blackjack";
import { type Catalog, type Profile, TableReader } from "@boxman/engine";

export function readerFor(catalog: Catalog, profile: Profile): TableReader {
  return new TableReader(blackjack, catalog, profile);
}
