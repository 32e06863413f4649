// `npx tsx scripts/check-edges.ts FILE` holds `boxman edge` to a list of known edges: [{bet, edge, rules?: {field12}}].
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

interface KnownEdge {
  readonly bet: string;
  readonly edge: string;
  readonly rules?: { readonly field12: number };
}

function solved(...options: string[]): KnownEdge[] {
  return JSON.parse(
    execFileSync(process.execPath, ["bin/boxman.js", "edge", "--json", ...options], { encoding: "utf8" }),
  );
}

const known: KnownEdge[] = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const usual = solved();
const wrong = known.filter(({ bet, edge, rules }) => {
  const edges = rules ? solved("--bet", bet, "--set", `craps.pays.field.twelve=${rules.field12}`) : usual;
  return edges.find((each) => each.bet === bet)?.edge !== edge;
});
for (const { bet, edge } of wrong) console.error(`The edge on ${bet} should be ${edge}.`);
console.log(`edges: ${known.length - wrong.length} passed, ${wrong.length} failed`);
process.exitCode = wrong.length > 0 || known.length === 0 ? 1 : 0;
