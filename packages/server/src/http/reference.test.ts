import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { z } from "zod";
import { ROUTES } from "./api.ts";
import type { Route } from "./route.ts";

const PAGE = "../../../../docs/api.md";
const START =
  "<!-- The rest of this page is generated. Rewrite it with: npx vitest run packages/server/src/http/reference -u -->";
const GROUPS = {
  "Tables and boards": /^\/api\/(rooms|lobby|modes|events|notes|releases)/,
  "The registry": /^\/api\/(packs|art)/,
  "Releases as files": /^\/api\/content/,
  "Signing in, and accounts": /^\/api\/auth/,
  "The server itself": /./,
};
const ACCESS = { guest: "a guest's or an account's session", player: "an account" };
const NEEDS = { mailer: "a server with mail", provider: "a server with a provider" };

/** Collects each named schema that an answer mentions. */
const named = new Map<string, z.ZodObject>();

function fieldsOf({ shape }: z.ZodObject): string {
  const fields = Object.entries(shape).map(([name, field]) => {
    const inner = field instanceof z.ZodOptional ? field.unwrap() : field;
    const type = inner instanceof z.ZodArray ? nameOf(inner.element)?.concat("[]") : nameOf(inner);
    return `${name}${field.safeParse(undefined).success ? "?" : ""}${type ? `: ${type}` : ""}`;
  });
  return `\`{${fields.join(", ")}}\``;
}

function nameOf(schema: z.ZodType): string | undefined {
  const id = schema.meta()?.id;
  if (id) named.set(id, schema as z.ZodObject);
  return id;
}

function shapeOf(shape: Route["answer"]): string {
  if (typeof shape === "string") return shape.includes("/") ? `\`${shape}\`` : "A redirect";
  return nameOf(shape) ? `\`${nameOf(shape)}\`` : fieldsOf(shape as z.ZodObject);
}

function rowOf({ method, path, query, body, upload, answer, summary, access, seatToken, needs }: Route): string {
  const search = Object.keys(query?.shape ?? {}).map((name) => `${name}=`);
  const needed = [ACCESS[access], seatToken === "required" && "a seat's token", needs && NEEDS[needs]].filter(Boolean);
  const takes = body ?? upload;
  const cells = [
    `\`${method} ${path}${search.length > 0 ? `?${search.join("&")}` : ""}\``,
    needed.length > 0 ? `${summary} It needs ${needed.join(" and ")}.` : summary,
    body?.def.catchall ? "The action itself" : takes ? shapeOf(takes) : "",
    shapeOf(answer),
  ];
  return `| ${cells.join(" | ")} |`;
}

it("has a reference of the REST routes in docs/api.md that is up to date", async () => {
  const groupOf = ({ path }: Route) => Object.entries(GROUPS).find(([, pattern]) => pattern.test(path))[0];
  const sections = Object.keys(GROUPS).map((title) => {
    const rows = ROUTES.filter((route) => groupOf(route) === title).map(rowOf);
    return `### ${title}\n\n| Route | Does | Body | Answer |\n|---|---|---|---|\n${rows.join("\n")}`;
  });
  const shapes = Array.from(named, ([name, schema]) => `| \`${name}\` | ${fieldsOf(schema)} |`);
  const [written] = readFileSync(new URL(PAGE, import.meta.url), "utf8").split(START);
  const page = [
    written + START,
    ...sections,
    `### Named shapes\n\n| Shape | Has at least |\n|---|---|\n${shapes.join("\n")}`,
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});
