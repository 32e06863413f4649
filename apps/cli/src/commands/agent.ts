import { once } from "node:events";
import { BoxmanError, parseJson } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { LineSplitter } from "../terminal/line-splitter.ts";
import { LocalTable, type TableOptions } from "../terminal/local-table.ts";
import { catalogOf, HOST, variantOf } from "../variant.ts";

const LONGEST_LINE = 65_536;

function act(table: LocalTable, line: string): ReturnType<LocalTable["act"]> {
  const refuse = (reason: string): BoxmanError => new BoxmanError("INVALID_ACTION", `The line ${reason}.`);
  let action: unknown;
  try {
    if (line.length > LONGEST_LINE) throw refuse(`is longer than ${LONGEST_LINE} characters`);
    action = parseJson(line.trim(), refuse);
  } catch (error) {
    const { code, message } = error as BoxmanError;
    return { ok: false, code, message };
  }
  return table.act(action);
}

/** Prints the table as a line of JSON, and again after each action line, until the table is over or the input ends. */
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
  for await (const line of process.stdin.pipe(new LineSplitter(LONGEST_LINE))) {
    if (line.length <= LONGEST_LINE && line.trim() === "") continue;
    const result = act(table, line);
    const more = result.ok
      ? { events: result.events }
      : { events: [], error: { code: result.code, message: result.message } };
    if (await send(more)) break;
  }
  process.stdin.destroy();
}
