import type { Seat } from "@boxman/engine";
import type { BlackjackTable } from "../state.ts";
import { type Conditions, changesOf, effectsOf } from "./effects.ts";

/**
 * Returns the profile's rules with the changes that the house rules in force make. Silenced house rules change nothing.
 */
export function conditionsOf({ state: { house }, rules, content }: BlackjackTable): Conditions {
  if (house.length === 0) return rules.classic;
  let conditions = rules.conditions.get(house);
  if (conditions) return conditions;
  conditions = rules.classic;
  for (const { id, silenced } of house) {
    for (const effect of silenced ? [] : effectsOf(content.rule(id))) {
      conditions = Object.assign({}, conditions, changesOf(effect, content.rule(id).def.name, conditions));
    }
  }
  rules.conditions.set(house, conditions);
  return conditions;
}

export function mutedProducts(table: BlackjackTable, { loadout }: Seat): number[] {
  const silenced = loadout.rules?.filter(({ id }) => table.state.house.some((rule) => rule.id === id && rule.silenced));
  const slots = conditionsOf(table).mutedSlots.flatMap((slot) => loadout.slots[slot - 1] ?? []);
  return [...slots, ...(silenced ?? [])].map(({ uid }) => uid);
}
