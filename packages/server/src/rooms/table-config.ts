import type { TableOptions } from "@boxman/engine";
import type { Rows } from "../database/store.ts";

/** What is fixed when a table opens. It holds the table's secrets. */
export type TableConfig = Pick<
  Rows.Room,
  | "id"
  | "game"
  | "rulesVersion"
  | "mode"
  | "rules"
  | "releaseId"
  | "profile"
  | "kind"
  | "visibility"
  | "ranked"
  | "seed"
  | "tokenKey"
  | "board"
  | "closesAt"
  | "previousId"
>;

export function tableOptions({
  seed,
  rules,
  ranked,
  kind,
}: Pick<TableConfig, "seed" | "rules" | "ranked" | "kind">): TableOptions {
  return { seed, rules, ranked, rigged: kind === "development" || kind === "trial" };
}
