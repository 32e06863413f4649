import { BoxmanError } from "@boxman/engine";
import { expect, it } from "vitest";
import { refusalFor } from "./refusals.ts";

it.each([
  ["TOO_MANY_FILES", 413, undefined],
  ["PACK_TOO_LARGE", 413, undefined],
  ["TOO_MANY_TABLES", 429, 60],
  ["TOO_MANY_ACTIONS", 429, 5],
  ["TOO_MANY_CHECKS", 429, 5],
])("answers %s with status %i, and a wait of %s seconds", (code, status, retryAfter) => {
  expect(refusalFor(new BoxmanError(code, "Why"))).toEqual({ status, code, message: "Why", retryAfter });
});
