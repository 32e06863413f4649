import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { compileOrThrow } from "@boxman/packs/compile";
import { expect, onTestFinished, test } from "vitest";
import { RunMemory } from "../runs/run-memory.ts";
import { simulateRuns } from "../runs/simulate-runs.ts";
import { serialiseVariant } from "../variant.ts";
import { Lab } from "./lab.ts";

const host = { games: GAMES, builtIn: BUILT_IN_PACKS };
const worker = new URL("../../../../apps/cli/dist/lab.worker.js", import.meta.url);

/** Plays batches of one run each, with a granted chip whose hook has this body. */
async function runsWith(body: string, options = {}, batches = 1) {
  const source = {
    "pack.json": '{"name": "extra", "version": "1.0.0", "game": "craps"}',
    "chips/chip.ts": `import { boost, defineChip } from "@boxman/sdk";
      export default defineChip({ id: "chip", name: "Chip", side: "bettor", text: "For a test.", onPostResolve(events) { ${body} } });`,
  };
  const pack = await compileOrThrow(
    source,
    GAMES.map(({ game }) => game),
  );
  const packs = [...BUILT_IN_PACKS.filter(({ manifest }) => manifest.game === "craps"), pack];
  const variant = serialiseVariant(host, "craps", { packs, profile: {} });
  const lab = new Lab({ ...host, threads: 1, ...options });
  onTestFinished(() => lab.close());
  const batch = { game: "craps", seeds: ["a"], arms: [{ variant, bot: "quick", grant: ["extra/chip"] }] };
  return (await Promise.all(Array.from({ length: batches }, () => lab.run("runs", batch)))).flat(2);
}

test("a sandboxed chip plays the same run on a worker as in the caller's thread", async () => {
  const body = "return events.map((event) => boost(event, 20));";
  const runs = await runsWith(body, { worker });
  expect(runs).toMatchObject([{ granted: ["extra/chip"], benched: [] }]);
  expect(runs).toEqual(await runsWith(body));
});

test("a chip that is stuck in a built-in function is benched, and the runs go on", async () => {
  const body = `const text = "a".repeat(2e6);
    return text.indexOf("a".repeat(1e6) + "b") > 0 ? [] : events;`;
  const runs = await runsWith(body, { worker }, 2);
  expect(runs.map(({ benched }) => benched)).toEqual([["extra/chip"], ["extra/chip"]]);
});

test("a simulation that is given the outputs of its earlier tasks plays only the rest, to the same report", async () => {
  const outputs = new Map();
  const lab = new Lab(host);
  const remembering = lab.remembering(async (key, work) => {
    if (!outputs.has(key)) outputs.set(key, await work());
    return outputs.get(key);
  });
  const arm = { packs: BUILT_IN_PACKS, profile: {}, bot: "quick" };
  const request = { game: "craps", seed: "resumed", arm, memory: new RunMemory() };
  await simulateRuns(remembering, { ...request, runs: 2 });
  const report = await simulateRuns(remembering, { ...request, runs: 4 });
  expect(outputs.size).toBe(4);
  expect(report).toEqual(await simulateRuns(lab, { ...request, runs: 4, memory: undefined }));
});
