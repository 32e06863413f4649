import { readdirSync, readFileSync } from "node:fs";

export const PROVIDERS = ["sqlite", "postgresql"] as const;
export type Provider = (typeof PROVIDERS)[number];

export const MIGRATIONS_FOLDER = new URL("migrations/", import.meta.url);
export const SCHEMA = readFileSync(new URL("schema.prisma", import.meta.url), "utf8");

export function schemaFor(provider: Provider, schema: string = SCHEMA): string {
  return schema.replace('provider = "sqlite"', `provider = "${provider}"`);
}

/** Every migration, oldest first, with its SQL for each provider. */
export function readMigrations(): ({ name: string } & Record<Provider, string>)[] {
  return readdirSync(MIGRATIONS_FOLDER)
    .toSorted()
    .map((name) => {
      // A checkout's line endings must not change a checksum.
      const sql = (provider: Provider): string =>
        readFileSync(new URL(`${name}/${provider}.sql`, MIGRATIONS_FOLDER), "utf8").replaceAll("\r\n", "\n");
      return { name, sqlite: sql("sqlite"), postgresql: sql("postgresql") };
    });
}
