import { BoxmanError } from "@boxman/engine";
import { type Edge, readFaces } from "@boxman/engine/kit";
import { exactEdges, kitOf, Lab, type SimulatedEdge, simulateEdge } from "@boxman/lab";
import { Failure } from "../exit.ts";
import { type LabOptions, type LabRequest, labRequest } from "../lab-request.ts";
import { plain } from "../plain.ts";
import { startProgress } from "../progress.ts";
import { amount, columns, withInterval } from "../reports/figures.ts";
import { print } from "../reports/print.ts";
import { HOST, productIds } from "../variant.ts";
import { withLab } from "../with-lab.ts";

export interface EdgeOptions extends LabOptions {
  readonly bet?: string;
  readonly chip?: readonly string[];
  readonly stake?: number;
  readonly dice?: string;
  readonly rounds?: number;
}

/** Each of these takes under a minute on one core. */
const PLAIN_ROUNDS = 10_000_000;
const EQUIPPED_ROUNDS = 400_000;

function refuseOptions(options: EdgeOptions, names: readonly (keyof EdgeOptions)[], why: string): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new BoxmanError("WRONG_USE", `Leave out --${given}: ${why}.`);
}

function simulatedText({ percent, low, high, stake, rounds, notes }: SimulatedEdge, seed: string): string {
  const figures = columns([
    ["House edge", withInterval({ value: percent, low, high }, (value) => `${value.toFixed(3)}%`)],
    ["Rounds", `${amount(rounds)}, at a stake of ${amount(stake)}`],
    ["Seed", seed],
  ]);
  const meaning = "The edge is a share of the opening bet, with its 95% interval. Under 0, the player has the edge.";
  return `${figures}\n\n${[meaning, ...notes.map(plain)].join("\n")}`;
}

async function simulated(options: EdgeOptions, asked: LabRequest): Promise<void> {
  const { stake, threads } = options;
  const { game, variant, seed } = asked;
  refuseOptions(options, ["bet", "dice"], `${game} has one bet, and no dice`);
  const products = productIds(variant, game, options.chip);
  const rounds = options.rounds ?? (products.length > 0 ? EQUIPPED_ROUNDS : PLAIN_ROUNDS);
  const request = { ...asked, products, stake, rounds };
  const found = await withLab(threads, (lab, watch) => simulateEdge(lab, request, watch));
  const asRows = (): object[] => [{ ...found, seed, notes: found.notes.join(" ") }];
  await print(options, [{ ...found, seed }], () => simulatedText(found, seed), asRows);
}

function asText(edges: readonly Edge[]): string {
  const rows = edges.map(({ bet, percent, edge }) => [bet, `${percent.toFixed(3)}%`, edge]);
  const stake = edges[0]?.stake;
  const note = `Each bet alone${stake ? `, at a stake of ${stake}` : ""}, until it is decided. Under 0, the player has the edge.`;
  return `${columns([["Bet", "House edge", "Exactly"], ...rows], [1])}\n\n${note}`;
}

export async function edge(options: EdgeOptions): Promise<void> {
  const { bet, stake } = options;
  const asked = await labRequest(options);
  const { game, rules, variant } = asked;
  if (kitOf(HOST, game).rounds) return simulated(options, asked);
  refuseOptions(options, ["rounds", "seed", "threads"], `the edges of ${game} are solved exactly`);
  const faces = readFaces(options.dice);
  const request = { game, rules, variant, products: productIds(variant, game, options.chip), faces, bet, stake };
  const progress = startProgress(process.stderr);
  const lab = new Lab({ ...HOST, onTaskProgress: (share) => progress.show("Solving", share) });
  const edges = await exactEdges(lab, request)
    .finally(progress.end)
    .catch((error: unknown) => {
      const unanswerable = error instanceof BoxmanError && error.code === "NEEDS_SIMULATION";
      throw unanswerable
        ? new Failure(error.code, `${error.message} Try: boxman sim --strategy NAME --chip ID`)
        : error;
    });
  await print(options, edges, asText, (rows) => rows);
}
