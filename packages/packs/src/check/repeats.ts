import { type Catalog, Content, MAX_EXTRA_CALLS, type Profile, sourcesOf, type TunedProduct } from "@boxman/engine";
import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";

const SLOTS = 5;
/** Only this many of a pack's strongest copiers and repeaters are tried, in every order. */
const STRONGEST = 8;

interface Slot {
  readonly product: TunedProduct;
  /** Says whether a copy or a repeat of this slot makes a call. */
  readonly hooked: boolean;
}

/** Refuses a pack whose copiers and repeaters could together be benched for making too many calls. */
export function repeatProblems(pack: CompiledPack, catalog: Catalog, profiles: readonly Profile[] = []): PackProblem[] {
  for (const profile of profiles.length > 0 ? profiles : [{}]) {
    const slots = [...new Content(pack.manifest.game, catalog, profile).products.values()]
      .filter(({ def }) => def.copies || def.repeats)
      .toSorted((a, b) => strength(b) - strength(a))
      .slice(0, STRONGEST)
      .map((product) => ({ product, hooked: Object.keys(product.handlers).some((hook) => hook !== "remember") }));
    const [first] = slots;
    if (!first) return [];
    const { copies: _, repeats: __, ...def } = first.product.def;
    const ordinary = { product: { ...first.product, def: { ...def, name: "any product with a hook" } }, hooked: true };
    const row = rowOverBudget([], [ordinary, ...slots]);
    const product = row?.findLast((slot) => slot !== ordinary)?.product.id;
    if (!row || !product) continue;
    const names = row.map((slot) => slot.product.def.name).join(", ");
    const message = `Copies and repeats may add ${MAX_EXTRA_CALLS} calls to a fold, and these slots would add ${extraCalls(row)}: ${names}. Repeat fewer times.`;
    return [{ code: "TOO_MANY_CALLS", message, product, file: pack.files[product] as string, line: 1 }];
  }
  return [];
}

function strength({ def, knobs }: TunedProduct): number {
  const repeats = def.repeats?.times ? (knobs[def.repeats.times] ?? 1) : Number(!!def.repeats);
  return repeats + Number(!!def.copies);
}

function extraCalls(row: readonly Slot[]): number {
  return row.flatMap((slot) => sourcesOf(row, slot).filter((source) => source !== slot && source.hooked)).length;
}

/** Returns a row of slots that begins with `row` and is over the budget, if the `unused` slots can make one. */
function rowOverBudget(row: readonly Slot[], unused: readonly Slot[]): readonly Slot[] | undefined {
  if (extraCalls(row) > MAX_EXTRA_CALLS) return row;
  for (const slot of row.length < SLOTS ? unused : []) {
    const others = unused.filter((each) => each !== slot);
    const found = rowOverBudget([...row, slot], others);
    if (found) return found;
  }
  return undefined;
}
