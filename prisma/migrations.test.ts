import Sqlite from "libsql";
import { expect, it } from "vitest";
import { newPlace, POSTGRES, sql } from "../packages/server/test/place.ts";
import { sqlFrom } from "./diff.ts";
import { readMigrations } from "./schema.ts";

// A database that has been through every migration must have the shape of one made from the schema in one step.

function sqliteShape(scripts: string[]) {
  const database = new Sqlite(":memory:");
  for (const script of scripts) database.exec(script);
  const ofTables = (columns, from) =>
    database.prepare(`SELECT t.name, ${columns} FROM sqlite_master t, ${from} WHERE t.type = 'table'`).raw(true).all();
  return [
    ...ofTables('c.name, c.type, c."notnull", c.dflt_value, c.pk', "pragma_table_info(t.name) c"),
    ...ofTables('k."from", k."table", k."to", k.on_delete', "pragma_foreign_key_list(t.name) k"),
    ...database.prepare("SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL").raw(true).all(),
  ]
    .map(String)
    .toSorted();
}

async function postgresShape(scripts: string[]) {
  const place = await newPlace();
  for (const script of scripts) await sql(place.databaseUrl, script);
  const shape = await sql(
    place.databaseUrl,
    `SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default) AS line
       FROM information_schema.columns WHERE table_schema = 'public'
     UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
     UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
     UNION SELECT enumtypid::regtype || ' ' || enumlabel FROM pg_enum
     ORDER BY line`,
  );
  await place.remove();
  return shape;
}

async function expectMatch(provider, shapeOf) {
  const wanted = await shapeOf([await sqlFrom(provider)]);
  expect(JSON.stringify(wanted)).toContain("LogEntry");
  expect(await shapeOf(readMigrations().map((migration) => migration[provider]))).toEqual(wanted);
}

it("the SQLite migrations match the schema", () => expectMatch("sqlite", sqliteShape));

it.runIf(POSTGRES)("the PostgreSQL migrations match the schema", () => expectMatch("postgresql", postgresShape));
