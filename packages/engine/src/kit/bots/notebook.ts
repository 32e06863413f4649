import { sameJson } from "../../json.ts";
import type { Content, TunedProduct } from "../../profile/content.ts";
import { remembered } from "./imagine.ts";

/** A finding lists under `gained` any other products that came to the table while it was made. */
type Finding = object;

interface Note {
  readonly finding: Finding;
  readonly products: readonly TunedProduct[];
}

const NOTEBOOKS_KEPT = 4;
const notebooks = new Map<string, Map<string, Note>>();

/**
 * Keeps what bots have found out about products. A draft leaves most products as they were, so profiles that differ
 * only in products' knobs share their notes, and a note is made again only if a product that it rests on has changed.
 */
export class Notebook {
  private readonly content: Content;
  private readonly shared: Map<string, Note>;
  private readonly own = new Map<string, Finding>();

  /** `subject` names the game and its rules. */
  constructor(content: Content, subject: string) {
    this.content = content;
    const isKnob = (key: string): boolean => {
      const dot = key.lastIndexOf(".");
      return Object.hasOwn(content.products.get(key.slice(0, dot))?.knobs ?? {}, key.slice(dot + 1));
    };
    const settings = Object.entries(content.profile).filter(([key]) => !isKnob(key));
    const rows = [...content.products.values(), ...content.rules.values()].map(({ def }) => def);
    const conditions = JSON.stringify([subject, settings, rows]);
    if (notebooks.size >= NOTEBOOKS_KEPT && !notebooks.has(conditions)) notebooks.clear();
    this.shared = remembered(notebooks, conditions, () => new Map());
  }

  /** Returns the finding under a key, which must follow from the products with these ids and those that it gained. */
  find<T extends Finding>(key: string, ids: () => readonly string[], make: () => T): T {
    return remembered(this.own, key, () => {
      const note = this.shared.get(key);
      if (note?.products.every((product) => this.isUnchanged(product))) return note.finding;
      const finding = make();
      const { gained = [] } = finding as { gained?: readonly string[] };
      const products = [...ids(), ...gained].map((id) => this.content.product(id));
      this.shared.delete(key);
      return remembered(this.shared, key, () => ({ finding, products })).finding;
    }) as T;
  }

  private isUnchanged({ id, handlers, knobs }: TunedProduct): boolean {
    const now = this.content.product(id);
    return now.handlers === handlers && sameJson(now.knobs, knobs);
  }
}
