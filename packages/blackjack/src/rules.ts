import type { Content } from "@boxman/engine";
import { type Conditions, withoutHouseRules } from "./house/effects.ts";
import { type BlackjackSettings, blackjackSettings } from "./knobs.ts";
import { type Composition, usualComposition } from "./round/composition.ts";
import { classicTerms } from "./round/terms.ts";
import type { RuleInForce } from "./state.ts";

/** Holds everything that follows from a profile, so that it is worked out only once. */
export interface BlackjackRules {
  readonly settings: BlackjackSettings;
  /** This is what the shoe holds until a command edits it. */
  readonly composition: Composition;
  /** These conditions apply when no house rule is in force. */
  readonly classic: Conditions;
  /** Caches the conditions for each list of house rules, because every move needs them and the list seldom changes. */
  readonly conditions: WeakMap<readonly RuleInForce[], Conditions>;
}

export function tabulate(content: Content): BlackjackRules {
  const settings = blackjackSettings(content.profile);
  return {
    settings,
    composition: usualComposition(settings.shoe.decks),
    classic: withoutHouseRules(classicTerms(settings.play)),
    conditions: new WeakMap(),
  };
}
