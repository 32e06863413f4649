import { copyOf } from "../json.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Action, Choice, Seat, Target } from "../table/state.ts";
import type { Table } from "../table/table.ts";

/** A product of any game can be aimed at one of its seat's other permanents, or at one of its other consumables. */
export const SHARED_TARGET_KINDS = ["permanent", "item"] as const;

type Aimed = Action & { readonly targets?: readonly string[] | undefined };

/** Makes a target of each of some copies. A command names such a copy by the target's id. */
export function copyTargets({ content }: Table, items: Seat["loadout"]["slots"]): Target[] {
  return items.map(({ id, uid, modifiers }) => ({
    id: String(uid),
    label: content.product(id).def.name,
    productId: id,
    ...(modifiers && { modifiers: modifiers.map((each) => each.id) }),
  }));
}

function targetsOf(table: Table, seat: Seat, product: TunedProduct, kind: string): readonly Target[] {
  if (kind !== "permanent" && kind !== "item") return table.game.targets(table, kind, seat, product);
  const items = kind === "item" ? seat.holdings.items : seat.loadout.slots;
  return copyTargets(
    table,
    items.filter(({ id }) => id !== product.id),
  );
}

/** Says why a product cannot be used with the targets that have been chosen so far. */
export function refuseTargets(
  table: Table,
  seat: Seat,
  product: TunedProduct,
  targets: readonly string[],
): Refusal | undefined {
  const { name, targets: kinds } = product.def;
  if (targets.length > kinds.length) return refusal("INVALID_TARGET", `${name} does not take that many targets.`);
  for (const [index, kind] of kinds.entries()) {
    const possible = targetsOf(table, seat, product, kind);
    if (possible.length === 0) return refusal("NO_TARGET", `${name} has no ${wordsFor(kind)} to aim at.`);
    if (index < targets.length && !possible.some(({ id }) => id === targets[index])) {
      return refusal("INVALID_TARGET", `${name} cannot be aimed at "${targets[index]}".`);
    }
  }
  return undefined;
}

/** Asks for the next target that an action lacks, if it lacks one. Each option is the action with that target added. */
export function targetChoice(table: Table, seat: Seat, product: TunedProduct, action: Aimed): Choice | undefined {
  const { targets = [] } = action;
  const kind = product.def.targets[targets.length];
  if (!kind) return undefined;
  const options = targetsOf(table, seat, product, kind).map((target) => ({
    ...target,
    action: copyOf(action, { targets: [...targets, target.id] }),
  }));
  const isRepeat = product.def.targets.indexOf(kind) < targets.length;
  const article = isRepeat ? "another" : /^[aeiou]/.test(kind) ? "an" : "a";
  return {
    prompt: `Choose ${article} ${wordsFor(kind)} for ${product.def.name}.`,
    cancellable: true,
    target: kind,
    options,
  };
}

/** Turns a kind of target such as `shoeCard` into words such as "shoe card". */
function wordsFor(kind: string): string {
  return kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
