import { type Draws, newSeed, Stream } from "@boxman/engine";
import type { PackSource } from "@boxman/packs";
import * as sdk from "@boxman/sdk";
import { DESIGNS } from "./random-designs.ts";

const SDK_NAMES = Object.keys(sdk);

/** Returns `BENCH_SEED`, or else a new seed, and prints it so that a run can be repeated. */
export function benchSeed(): string {
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: Turborepo does not run the benchmarks.
  const seed = process.env.BENCH_SEED ?? newSeed().slice(0, 8);
  console.log(`BENCH_SEED=${seed}`);
  return seed;
}

function shuffled<T>(items: readonly T[], draws: Draws): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draws.below(left.length), 1));
}

/**
 * Writes a craps pack of `size` TypeScript products, as varied as a modder's would be. Every design is used once before
 * any is used again, each time with other bets, conditions, effects and numbers.
 */
export function randomPack(seed: string, size: number): PackSource {
  const draws = new Stream(seed, `pack of ${size}`);
  const pick = <T>(...items: T[]): T => items[draws.below(items.length)] as T;
  const between = (least: number, most: number): number => least + draws.below(most - least + 1);
  const rounds = Array.from({ length: Math.ceil(size / DESIGNS.length) }, () => shuffled(DESIGNS, draws));
  const files = rounds
    .flat()
    .slice(0, size)
    .map((design, at) => {
      const fields = design({ pick, between });
      const isChip = !fields.includes("kind: ");
      const code = `export default ${isChip ? "defineChip" : "defineProduct"}({
  id: "product-${at}",
  name: "Product ${at}",
  rarity: "${pick("common", "common", "uncommon", "rare")}",
  text: "It was drawn at random.",${fields}
});
`;
      const used = SDK_NAMES.filter((name) => new RegExp(`(?<![.\\w])${name}\\b(?!:)`).test(code));
      return [
        `${isChip ? "chips" : "products"}/product-${at}.ts`,
        `import { ${used.join(", ")} } from "@boxman/sdk";\n\n${code}`,
      ];
    });
  const manifest = {
    name: "drawn",
    version: "1.0.0",
    game: "craps",
    description: `Drawn from ${seed}.`,
    license: "MIT",
    sdk: "^0.1.0",
  };
  return { "pack.json": JSON.stringify(manifest), ...Object.fromEntries(files) };
}
