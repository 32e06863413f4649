// `npx tsx prisma/write-migration.ts 0002_name` writes what schema.prisma has changed since the last commit.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { sqlFrom } from "./diff.ts";
import { MIGRATIONS_FOLDER, PROVIDERS } from "./schema.ts";

const name = process.argv[2] ?? "";
if (!/^\d{4}_\w+$/.test(name)) {
  console.error("Name the migration, like 0002_add_badges.");
  process.exit(2);
}

const committed = name.startsWith("0001_")
  ? undefined
  : execFileSync("git", ["show", "HEAD:prisma/schema.prisma"], { cwd: MIGRATIONS_FOLDER, encoding: "utf8" });
const folder = new URL(`${name}/`, MIGRATIONS_FOLDER);
mkdirSync(folder, { recursive: true });
for (const provider of PROVIDERS) writeFileSync(new URL(`${provider}.sql`, folder), await sqlFrom(provider, committed));
