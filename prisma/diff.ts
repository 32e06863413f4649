import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { DiffTarget } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { type Provider, SCHEMA, schemaFor } from "./schema.ts";

// Prisma's command line would download a native schema engine. This is the same engine in WebAssembly.
const wasm = createRequire(import.meta.url)
  .resolve("@prisma/schema-engine-wasm/schema_engine_bg")
  .replace(/\.js$/, ".wasm");
const { WebAssembly } = globalThis as unknown as {
  WebAssembly: {
    instantiate(bytes: Buffer, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
  };
};
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), { "./schema_engine_bg.js": bindings });
(bindings as unknown as { __wbg_set_wasm(exports: object): void }).__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The SQL that takes a database of an earlier schema, or an empty one, to today's schema. */
export async function sqlFrom(provider: Provider, earlier?: string): Promise<string> {
  const target = (schema: string): DiffTarget => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: schemaFor(provider, schema) }],
  });
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schemaFor(provider)]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: ":memory:" })),
  );
  const { stdout } = await engine.diff({
    from: earlier === undefined ? { tag: "empty" } : target(earlier),
    to: target(SCHEMA),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return `${stdout?.trim()}\n`;
}
