import { RANKS } from "@boxman/blackjack";
import { list, type Param, plain } from "../../vocabulary.ts";

export const RANK_LIST = list(plain(RANKS), "A");
export const MARK: Param = {
  type: "text",
  usual: "gold",
  pattern: /^[a-z][a-z0-9-]{0,15}$/,
  rule: "use up to 16 lower-case letters, digits and hyphens",
};
