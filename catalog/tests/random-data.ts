import type { Stream } from "@boxman/engine";
import {
  choicesIn,
  type DataProduct,
  edited,
  fullKnob,
  inside,
  newProduct,
  optionFits,
  schemaOf,
  scopeOf,
  takesEffects,
  type Vocabulary,
} from "@boxman/sdk/data";

/** An effect that names another product is given one of this kind, on its own side. */
const NAMED = { product: "permanent", modifier: "modifier" };

/** Makes the products that random ones may name. */
export function namedProducts(vocabulary: Vocabulary): DataProduct[] {
  const sides = new Set(vocabulary.sorts.filter(({ kind }) => kind === "permanent").map(({ side }) => side));
  return [...sides].flatMap((side) =>
    Object.values(NAMED).map((kind) => {
      const sort = vocabulary.sorts.find((each) => each.kind === "permanent" && each.side === side);
      return newProduct(
        vocabulary,
        { ...sort, kind, starts: { roundEnds: "grow" } },
        `${kind}-${side ?? "any"}`,
        "Named",
      );
    }),
  );
}

/** Builds a product as the builder does: from a sort, by edits that choose among what fits. */
export function randomProduct(vocabulary: Vocabulary, id: string, draws: Stream): DataProduct {
  const pick = (items) => items[draws.below(items.length)];
  const some = (most, make) => Array.from({ length: draws.below(most + 1) }, make);

  function part(make, scope, table, type = pick(choicesIn(scope, table))) {
    const made = make.part(scope, table, type);
    const entry = vocabulary[table][type];
    const within = inside(scope, entry);
    for (const [name, param] of Object.entries(entry.params ?? {})) {
      if (param.type === "option")
        made[name] = pick(Object.keys(param.options).filter((option) => optionFits(within, param.options, option)));
      else if (param.type === "list") made[name] = [...new Set([0, 1].map(() => pick(Object.keys(param.options))))];
      else if (param.type === "quantity") made[name] = part(make, within, "quantities");
      else if (param.type === "counter" && draws.below(4) === 0) made[name] = make.counter();
      else if (name in NAMED) made[name] = `${NAMED[name]}-${scope.row.side ?? "any"}`;
      else if (param.type === "amount") {
        const { min, max } = fullKnob(make.knobs[made[name]]);
        make.set(made[name], min + draws.below(Math.min(max - min, 2 * param.usual) + 1));
        if (draws.below(3) > 0 || choicesIn(within, "quantities").length === 0) continue;
        const way = { less: draws.below(3) === 0, share: param.unit === "money" && draws.below(2) === 0 };
        made[name] = { ...make.sum(within, param, made[name], way), per: part(make, within, "quantities") };
      }
    }
    return made;
  }

  function clause(make, product, type) {
    const scope = scopeOf(vocabulary, product, { type });
    const when = part(make, scope, "triggers", type);
    if (!takesEffects(scope.trigger)) return { when };
    const conditions = some(2, () => ({ ...part(make, scope, "conditions"), not: draws.below(3) === 0 || undefined }));
    const effect = () => part(make, scope, "effects");
    return { when, if: conditions, do: [effect(), ...some(1, effect)] };
  }

  const first = newProduct(vocabulary, pick(vocabulary.sorts), id, id);
  const triggers = choicesIn(scopeOf(vocabulary, first, { type: "used" }), "triggers");
  const types = [...first.clauses.map(({ when }) => when.type), ...some(2, () => pick(triggers))];
  const product = edited(vocabulary, first, (make) => ({
    text: "It does many things.",
    clauses: types.map((type) => clause(make, first, type)),
  }));
  // The builder refuses an edit that passes a limit on the number of clauses, counters or draws, and so does this.
  const tooLarge = schemaOf(vocabulary)
    .safeParse(product)
    .error?.issues.every(({ path }) => path.length === 1);
  return tooLarge ? randomProduct(vocabulary, id, draws) : product;
}
