// Generates a Prisma client for each provider, and puts the migrations where the bundler can inline them.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PROVIDERS, readMigrations, schemaFor } from "../../prisma/schema.ts";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

rmSync("generated", { recursive: true, force: true });
for (const provider of PROVIDERS) {
  const schema = `generated/${provider}/schema.prisma`;
  mkdirSync(`generated/${provider}`, { recursive: true });
  writeFileSync(schema, schemaFor(provider));
  execFileSync(process.execPath, [prisma, "generate", "--schema", schema, "--no-hints"], {
    // `generate` never runs the schema engine, but would download one if it were not told of any.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
    stdio: ["ignore", "ignore", "inherit"],
  });
}
writeFileSync("generated/migrations.ts", `export const MIGRATIONS = ${JSON.stringify(readMigrations())};\n`);
