import { Stream } from "@boxman/engine";
import { type Fields, fieldPath } from "../../packages/server/src/console/editing/index.ts";
import { BONUS, draftWith } from "../../packages/server/test/designing.ts";
import { reaching, withDesigner } from "../hosting/designer.ts";
import { metric } from "../hosting/measured-server.ts";
import { benchSeed, randomPack } from "../random-pack.ts";
import type { Figure, Measure } from "../suite.ts";

const PREVIEW = { game: "craps", profile: "standard", runs: 2000 };
const TARGET = fieldPath.value(PREVIEW.profile, "craps.run.initialTarget");

function previewing(what: string, changes: Fields, stopsEarly = true): Promise<Figure[]> {
  return withDesigner(async (admin, server) => {
    const { draft } = await draftWith(admin.api, changes);
    const api = admin.connect();
    const cpuBefore = await metric(server, "process_cpu_seconds_total");
    const start = performance.now();
    const id = await api.console.lab.simulate.mutate({ ...PREVIEW, draft, stopsEarly });
    await reaching(api, id, "figures");
    const first = performance.now();
    await reaching(api, id, "end");
    const end = performance.now();
    const [effect] = await api.console.lab.effects.query({ draft });
    return [
      { name: what, value: (end - start) / 1000, unit: "s", atMost: 10 },
      { name: "  In CPU time", value: (await metric(server, "process_cpu_seconds_total")) - cpuBefore, unit: "s" },
      { name: "  Its first figures", value: (first - start) / 1000, unit: "s", atMost: 2 },
      { name: "  Paired runs played", value: effect?.runs ?? Number.NaN, unit: "" },
    ];
  });
}

/** Each preview is the first work of a new server, so neither side has been played and no thread is warm. */
export const measure: Measure = async () => {
  const seed = benchSeed();
  const draws = new Stream(seed, "preview");
  const harder = { [TARGET]: 1100 + draws.below(300) };
  const files = Object.entries(randomPack(seed, 19)).filter(([path]) => path !== "pack.json");
  const products = Object.fromEntries(files.map(([path, text]) => [fieldPath.file("house-craps", path), text]));
  return [
    ...(await previewing("A change to every run", harder)),
    ...(await previewing("The same, with every run played", harder, false)),
    ...(await previewing("A chip's knob changed", { [BONUS]: 5 + draws.below(30) })),
    ...(await previewing("19 sandboxed products added", products)),
  ];
};
