import { BUILT_IN_PACKS } from "@boxman/catalog";
import { Stream } from "@boxman/engine";
import { type Fields, fieldPath } from "../../packages/server/src/console/editing/index.ts";
import { draftWith } from "../../packages/server/test/designing.ts";
import { withDesigner } from "../hosting/designer.ts";
import { cpuOf } from "../hosting/measured-server.ts";
import { benchSeed } from "../random-pack.ts";
import type { Measure } from "../suite.ts";

/** Raises one percentage or sum of money of every built-in product that has one, so that each must be probed. */
function retuning(seed: string): [key: string, value: number][] {
  const draws = new Stream(seed, "publishing");
  return BUILT_IN_PACKS.flatMap(({ products }) => products).flatMap(({ id, knobs }) =>
    Object.entries(knobs)
      .filter(([, knob]) => ["percent", "money"].includes(knob.unit) && knob.default + 10 <= knob.max)
      .slice(0, 1)
      .map(([name, knob]): [string, number] => [`${id}.${name}`, knob.default + 1 + draws.below(10)]),
  );
}

/** Returns the CPU time that a new server takes to validate and publish so many new profiles with these values. */
function publishing(count: number, values: readonly [string, number][]): Promise<number> {
  const changes: Fields = Object.fromEntries(
    Array.from({ length: count }, (_, at) => `copy-${at}`).flatMap((name) => [
      [fieldPath.profile(name), true],
      ...values.map(([key, value]) => [fieldPath.value(name, key), value]),
    ]),
  );
  return withDesigner(async ({ api }, server) => {
    const publish = async (): Promise<number> =>
      api.console.drafts.publish.mutate({ ...(await draftWith(api, changes)), note: "Copies" });
    return (await cpuOf(server, publish)) / 1000;
  });
}

export const measure: Measure = async () => {
  const values = retuning(benchSeed());
  const [one, ten] = [await publishing(1, values), await publishing(10, values)];
  return [
    { name: `Publishing a profile that retunes ${values.length} products, in CPU time`, value: one, unit: "s" },
    { name: "Ten profiles with those numbers, against one", value: ten / one, unit: "×", atMost: 1.5 },
  ];
};
