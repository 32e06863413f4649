import { type Catalog, type Handler, type Handlers, sameJson } from "@boxman/engine";

/** These hooks only keep count or write a card's text, so a call of one is not a product firing. */
const BOOKKEEPING = ["remember", "status"];

/**
 * Says whether a product's firing can be seen. It cannot for a product that works without a hook of its own, such as one
 * that copies a neighbour or adds luck.
 */
export function canFire({ hooks }: { readonly hooks: readonly string[] }): boolean {
  return hooks.some((hook) => !BOOKKEEPING.includes(hook));
}

/** A hook has fired if it changed the value that it folds, or gave at least one command. */
function hasFired(input: unknown, output: unknown): boolean {
  return Array.isArray(output) && !Array.isArray(input) ? output.length > 0 : !sameJson(input, output);
}

/** Notes which products fire at a table. It stands between the table and the hooks, so the rules know nothing of it. */
export class FiringWatch {
  private fired: Set<string> | undefined;
  /** Bots keep their appraisals by a product's handlers, so a product gets the same ones under every profile. */
  private readonly watchedHandlers = new WeakMap<Handlers, Handlers>();

  /** Adds to `fired` the products that fire in some work. At other times none is noted, since bots call hooks too. */
  during<T>(fired: Set<string>, work: () => T): T {
    this.fired = fired;
    try {
      return work();
    } finally {
      this.fired = undefined;
    }
  }

  watched(catalog: Catalog): Catalog {
    const products = catalog.products.map(({ def, handlers }) => {
      const watched = this.watchedHandlers.get(handlers) ?? this.watchAll(def.id, handlers);
      this.watchedHandlers.set(handlers, watched);
      return { def, handlers: watched };
    });
    return { ...catalog, products };
  }

  private watchAll(id: string, handlers: Handlers): Handlers {
    return Object.fromEntries(
      Object.entries(handlers).map(([hook, handler]) => [
        hook,
        BOOKKEEPING.includes(hook) ? handler : this.watch(id, handler as Handler),
      ]),
    );
  }

  private watch(id: string, handler: Handler): Handler {
    return (...args) => {
      const output = handler(...args);
      if (this.fired?.has(id) === false && hasFired(args[0], output)) this.fired.add(id);
      return output;
    };
  }
}
