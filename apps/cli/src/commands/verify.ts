import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { BoxmanError } from "@boxman/engine";
import { type Verdict, verifyRecord } from "@boxman/server/upkeep";
import { asFailure } from "../as-failure.ts";
import { readText } from "../read-text.ts";

export async function verify(
  file: string,
  options: { readonly hash?: string; readonly json?: boolean },
): Promise<void> {
  const { game, seed, seedHash, actions, summary } = await asFailure(replay(file, options.hash));
  if (options.json) return console.log(JSON.stringify({ ok: true, game, seed, seedHash, actions, summary }));
  console.log(`All ${actions.toLocaleString("en")} actions at this ${game} table follow from its seed. ${summary}.`);
  console.log(`Seed  ${JSON.stringify(seed)}\nHash  ${seedHash}`);
  if (!options.hash)
    console.log("Check that this is the hash that the table showed when it opened, or pass that as --hash.");
}

async function replay(file: string, hash: string | undefined): Promise<Verdict> {
  const text = await readText(file);
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    throw new BoxmanError("INVALID_RECORD", `${file} is not JSON, so it is not a whole table as Boxman sends it.`);
  }
  return verifyRecord(
    record,
    GAMES.map(({ game }) => game),
    BUILT_IN_PACKS,
    hash,
  );
}
