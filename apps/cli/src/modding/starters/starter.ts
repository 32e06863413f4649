import type { JsonObject } from "@boxman/engine";
import type { PackSource } from "@boxman/packs";
import { SDK_VERSION } from "@boxman/packs/sdk-types";

/** Describes what a new pack for one game contains. */
export interface Starter {
  readonly description: string;
  readonly folder: "chips" | "products";
  /** Maps each product's id to its code and its scenarios. Each scenario is a name and a list of steps. */
  readonly products: Readonly<Record<string, { code: string; scenarios: Record<string, JsonObject[]> }>>;
  /** This is a Vitest file that tests the products' hooks. */
  readonly test: string;
}

/** Returns the files that `boxman new` writes. */
export function starterPack(name: string, game: string, { description, folder, products, test }: Starter): PackSource {
  const manifest = { name, version: "1.0.0", game, description, sdk: `^${SDK_VERSION}` };
  const files = Object.entries(products).flatMap(([id, { code, scenarios }]) => {
    const lines = Object.entries(scenarios).map(([title, steps]) =>
      JSON.stringify({ name: title, [folder]: [id], steps }),
    );
    return [
      [`${folder}/${id}.ts`, code],
      [`scenarios/${id}.jsonl`, `${lines.join("\n")}\n`],
    ];
  });
  return {
    "pack.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "README.md": `# ${name}\n\nThis is the pack's page in the gallery. Say what its ${folder} are for, and how to play them.\n`,
    ...Object.fromEntries(files),
    "hooks.test.ts": test,
  };
}
