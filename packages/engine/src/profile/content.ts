import { ruleEffects } from "../catalog/admit.ts";
import type { Card } from "../catalog/card.ts";
import { cardText } from "../catalog/card-text.ts";
import { type Catalog, rowsOf } from "../catalog/catalog.ts";
import type { Rarity } from "../catalog/kinds.ts";
import { type Handlers, type Product, ruleAsProduct } from "../catalog/product.ts";
import type { RuleDef } from "../catalog/row-schemas.ts";
import { startingMemory } from "../catalog/starting-memory.ts";
import type { FeatDef } from "../feats/feat-schema.ts";
import { deepFreeze, type Json, type JsonObject } from "../json.ts";
import { isInPool, type ModeInfo, modeInfo } from "../modes/mode.ts";
import { MODE_KEY } from "../modes/mode-id.ts";
import { BoxmanError } from "../refusal.ts";
import { SHOP_KNOBS, type ShopSettings } from "../shop/shop-knobs.ts";
import { productKnobs, ruleKnobs } from "./keys.ts";
import type { Profile } from "./profile.ts";
import { readSettings } from "./settings.ts";

/** Holds a product together with the numbers that a profile gives it. */
export interface TunedProduct extends Product {
  readonly id: string;
  readonly knobs: Readonly<Record<string, number>>;
  readonly enabled: boolean;
  readonly rarity: Rarity;
  readonly price: number;
  /** A new copy starts with this memory. */
  readonly memory: Json;
  readonly card: Card;
}

/** Holds an environment rule together with the numbers that a profile gives it. */
export interface TunedRule {
  readonly id: string;
  readonly def: RuleDef;
  readonly text: string;
  readonly enabled: boolean;
  readonly cost: number;
  readonly from: number;
  readonly weight: number;
  /** The rule is dealt only at this stage, or at any if this is 0. */
  readonly at: number;
  readonly effects: readonly JsonObject[];
  /** While the rule is in force, seats hold a copy of this product, which runs the rule's hooks. */
  readonly product: TunedProduct;
}

/** Holds one game's part of a catalog, tuned by one profile. */
export class Content {
  readonly profile: Profile;
  /** This is null unless the profile is that of a pack's mode. */
  readonly mode: ModeInfo | null;
  readonly shop: ShopSettings;
  readonly feats: readonly FeatDef[];
  readonly products = new Map<string, TunedProduct>();
  readonly enabled: readonly TunedProduct[];
  readonly rules = new Map<string, TunedRule>();
  /** Maps each hook to the ids of the rows that have it. A hook that no row has is not in it. */
  readonly hooks = new Map<string, Set<string>>();

  constructor(game: string, catalog: Catalog, profile: Profile) {
    this.profile = profile;
    this.mode = MODE_KEY in profile ? modeInfo(rowsOf(catalog), game, String(profile[MODE_KEY])) : null;
    this.shop = readSettings(SHOP_KNOBS, `${game}.shop`, profile);
    this.feats = (catalog.feats ?? []).filter((feat) => feat.game === game);
    for (const product of catalog.products) {
      if (product.def.game === game) this.products.set(product.def.id, tuneProduct(product, profile, this.shop));
    }
    this.enabled = [...this.products.values()].filter(({ enabled }) => enabled);
    for (const def of catalog.rules) {
      if (def.game === game)
        this.rules.set(def.id, tuneRule(def, catalog.ruleHandlers?.[def.id] ?? {}, profile, this.shop));
    }
    for (const { id, def } of [...this.products.values(), ...this.rules.values()]) {
      for (const hook of def.hooks ?? []) this.hooks.set(hook, (this.hooks.get(hook) ?? new Set<string>()).add(id));
    }
  }

  /** Says whether a product or an environment rule has this id. */
  has(id: string): boolean {
    return this.products.has(id) || this.rules.has(id);
  }

  /** Returns a product that the state already holds. For an id from outside, look in `products`. */
  product(id: string): TunedProduct {
    return this.products.get(id) ?? this.rules.get(id)?.product ?? missing(id);
  }

  rule(id: string): TunedRule {
    return this.rules.get(id) ?? missing(id);
  }
}

function missing(id: string): never {
  throw new BoxmanError("UNKNOWN_PRODUCT", `This table holds ${id}, which is not in its catalog.`);
}

function tuneProduct({ def, handlers }: Product, profile: Profile, shop: ShopSettings): TunedProduct {
  const { id, name, kind, side = null, icon = null, art = null, synergyTags } = deepFreeze(def);
  const { rarity, price } = readSettings(productKnobs(def), id, profile);
  const enabled = isInPool(def, profile);
  const knobs = Object.freeze(readSettings(def.knobs, id, profile));
  const card = Object.freeze({ id, name, kind, side, rarity, icon, art, synergyTags, text: cardText(def, knobs) });
  const memory = deepFreeze(startingMemory(def.memory, (knob) => knobs[knob]));
  const usualPrice = def.price === 0 ? 0 : shop.cost[rarity];
  return { id, def, handlers, knobs, memory, enabled, rarity, price: price || usualPrice, card };
}

function tuneRule(def: RuleDef, handlers: Handlers, profile: Profile, shop: ShopSettings): TunedRule {
  const product = tuneProduct({ def: ruleAsProduct(def), handlers }, profile, shop);
  const { "deal-weight": weight, "only-at": at, ...dealing } = readSettings(ruleKnobs(def), def.id, profile);
  const effects = ruleEffects(def, product.knobs);
  return {
    id: def.id,
    def,
    text: product.card.text,
    ...dealing,
    enabled: product.enabled,
    weight,
    at,
    effects,
    product,
  };
}
