import { createReadStream } from "node:fs";
import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { BoxmanError } from "@boxman/engine";
import { type Verdict, verifyRecord } from "@boxman/server/upkeep";
import { Failure } from "../exit.ts";

export async function verify(
  file: string,
  options: { readonly hash?: string; readonly json?: boolean },
): Promise<void> {
  const games = GAMES.map(({ game }) => game);
  const verdict = await verifyRecord(createReadStream(file), {
    games,
    trusted: BUILT_IN_PACKS,
    promised: options.hash,
  }).catch((error) => {
    // A record in a newer format has not failed the check. This build cannot make the check.
    throw error instanceof BoxmanError && error.code !== "NEWER_DATA" ? new Failure(error.code, error.message) : error;
  });
  if (options.json) return console.log(JSON.stringify({ ok: true, ...verdict }));
  console.log(describe(verdict).join("\n"));
  console.log(`Seed  ${JSON.stringify(verdict.seed)}\nHash  ${verdict.seedHash}`);
  if (!options.hash)
    console.log("Check that this is the hash that the table showed when it opened, or pass that as --hash.");
}

function describe({ game, rulesVersions, currentRulesVersion, actions, replayed, summary }: Verdict): string[] {
  const count = (number: number): string => number.toLocaleString("en");
  const made = `It was played under version ${rulesVersions.join(", then ")} of the ${game} rules`;
  const rules = `${made}, and this Boxman has version ${currentRulesVersion}.`;
  const money = "The seed has the hash below, and every settlement, posting and balance agrees.";
  if (replayed === actions) {
    return [`All ${count(actions)} actions at this ${game} table follow from its seed. ${summary}.`, rules, money];
  }
  return [
    `The first ${count(replayed)} of ${count(actions)} actions at this ${game} table follow from its seed.`,
    `${rules} These rules play the next action differently, so the chances and payouts from there on were not checked.`,
    money,
  ];
}
