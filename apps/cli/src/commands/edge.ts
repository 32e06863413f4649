import { BoxmanError } from "@boxman/engine";
import { type Edge, readFaces } from "@boxman/engine/kit";
import { exactEdges, Lab } from "@boxman/lab";
import { Failure } from "../exit.ts";
import { columns } from "../reports/figures.ts";
import { type FormatOptions, print } from "../reports/print.ts";
import { HOST, productIds, type VariantOptions, variantOf } from "../variant.ts";

export interface EdgeOptions extends VariantOptions, FormatOptions {
  readonly game: string;
  readonly rules?: string;
  readonly bet?: string;
  readonly chip?: readonly string[];
  readonly stake?: number;
  readonly dice?: string;
}

function asText(edges: readonly Edge[]): string {
  const rows = edges.map(({ bet, percent, edge }) => [bet, `${percent.toFixed(3)}%`, edge]);
  const stake = edges[0]?.stake;
  const note = `Each bet alone${stake ? `, at a stake of ${stake}` : ""}, until it is decided. Under 0, the player has the edge.`;
  return `${columns([["Bet", "House edge", "Exactly"], ...rows], [1])}\n\n${note}`;
}

export async function edge(options: EdgeOptions): Promise<void> {
  const { game, rules, bet, stake } = options;
  const faces = readFaces(options.dice);
  const variant = await variantOf(options);
  const request = { game, rules, variant, products: productIds(variant, game, options.chip), faces, bet, stake };
  const edges = await exactEdges(new Lab(HOST), request).catch((error: unknown) => {
    const unanswerable = error instanceof BoxmanError && error.code === "NEEDS_SIMULATION";
    throw unanswerable ? new Failure(error.code, `${error.message} Try: boxman sim --strategy NAME --chip ID`) : error;
  });
  await print(options, edges, asText, (rows) => rows);
}
