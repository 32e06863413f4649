import type { Content } from "@boxman/engine";
import { type Conditions, unruled } from "./house/effects.ts";
import { type BlackjackSettings, blackjackSettings } from "./knobs.ts";
import { classicTerms } from "./round/terms.ts";
import type { RuleInForce } from "./state.ts";

/** All that a profile decides, worked out once. */
export interface BlackjackRules {
  readonly settings: BlackjackSettings;
  /** The conditions with no house rule in force. */
  readonly classic: Conditions;
  /** Every move asks for the conditions, and a table keeps one list of rules for rounds on end. */
  readonly conditions: WeakMap<readonly RuleInForce[], Conditions>;
}

export function tabulate(content: Content): BlackjackRules {
  const settings = blackjackSettings(content.profile);
  return {
    settings,
    classic: unruled(classicTerms(settings.play)),
    conditions: new WeakMap(),
  };
}
