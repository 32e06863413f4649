import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Refused, refusal } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { LocalTable, type TableOptions } from "../terminal/local-table.ts";
import { catalogOf, HOST, variantOf } from "../variant.ts";

function act(table: LocalTable, line: string): ReturnType<LocalTable["act"]> {
  let action: unknown;
  try {
    action = JSON.parse(line);
  } catch (error) {
    return {
      ok: false,
      ...refusal("INVALID_ACTION", `The line is not JSON: ${(error as Error).message}`),
    } satisfies Refused;
  }
  return table.act(action);
}

/** A line out for the table, then a line out for each action line in, until the table is over or the input ends. */
export async function agent(game: string, options: TableOptions): Promise<void> {
  const variant = await variantOf(options);
  const table = LocalTable.open(kitOf(HOST, game).game.controller(catalogOf(variant), variant.profile), options);
  if (options.dice) table.forceDice(options.dice);
  const send = async (more: object): Promise<boolean> => {
    const seen = table.view();
    if (!process.stdout.write(`${JSON.stringify({ ...seen, ...more })}\n`)) await once(process.stdout, "drain");
    return seen.over;
  };
  await send({ events: [] });
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === "") continue;
    const result = act(table, line.trim());
    const more = result.ok
      ? { events: result.events }
      : { events: [], error: { code: result.code, message: result.message } };
    if (await send(more)) break;
  }
  process.stdin.destroy();
}
