import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { LineSplitter } from "./line-splitter.ts";

it.each([1, 3, 1000])("splits only at CR and LF and cuts long lines, in chunks of %i bytes", async (size) => {
  const bytes = Buffer.from(`a\u2028b\u2029c\r\n\n🎲\r${"x".repeat(50)}\nlast`);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  const lines = await Readable.from(chunks).pipe(new LineSplitter(8)).toArray();
  expect(lines).toEqual(["a\u2028b\u2029c", "🎲", "x".repeat(9), "last"]);
});
