import { createColors } from "picocolors";
import { expect, test } from "vitest";
import { wrap } from "./wrap.ts";

test("a long line breaks between words, and its colours take no room", () => {
  const { bold } = createColors(true);
  expect(wrap(`  1. ${bold("Shiner")} shows the top of the shoe.`, 21)).toEqual([
    `  1. ${bold("Shiner")} shows the`,
    "     top of the shoe.",
  ]);
});
