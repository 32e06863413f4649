import { CERTAIN, directRule, mulDiv, type TunedRule } from "@boxman/engine";
import { emit } from "../events.ts";
import { stageOf } from "../run/stages.ts";
import type { BlackjackTable, BlackjackTurn, RunState } from "../state.ts";
import { effectsOf } from "./effects.ts";

/** Returns what the rules in force may cost together in the coming round. */
export function houseBudget(table: BlackjackTable): number {
  const { budget, growth } = table.rules.settings.director;
  return budget + mulDiv(stageOf(table) - 1, growth, 100);
}

export function putInForce(turn: BlackjackTurn, { id }: TunedRule): void {
  turn.state.house = [...turn.state.house, { id, since: turn.state.played + 1, silenced: false }];
  emit(turn, { type: "RULE_DEALT", rule: id });
}

export function liftRule(turn: BlackjackTurn, id: string): void {
  if (!turn.state.house.some((rule) => rule.id === id)) return;
  turn.state.house = turn.state.house.filter((rule) => rule.id !== id);
  emit(turn, { type: "RULE_LIFTED", rule: id });
}

/**
 * Makes at most one change to the house rules before a round. It lifts the oldest rule if its time is up, and otherwise
 * it may deal a new one. It never looks at the player's build.
 */
export function updateHouseRules(turn: BlackjackTurn, run: RunState): void {
  const { state, content, rules } = turn;
  const { firstRound, odds, lasts } = rules.settings.director;
  const coming = state.played + 1;
  const [oldest] = state.house;
  if (oldest && coming - oldest.since >= lasts) {
    liftRule(turn, oldest.id);
    return;
  }
  const draws = turn.stream("director");
  if (coming < firstRound || !draws.hits(mulDiv(odds, CERTAIN, 100))) return;
  const kindsOf = (id: string): string[] => effectsOf(content.rule(id)).map((effect) => effect.kind);
  const inForce = state.house.flatMap(({ id }) => kindsOf(id));
  const rule = directRule(
    content,
    {
      stage: stageOf(turn),
      budget: state.house.reduce((left, { id }) => left - content.rule(id).cost, houseBudget(turn)),
      seen: run.seenRules,
      benched: state.benched,
      // Never deal two effects of one kind, because the later could undo the earlier.
      unfit: ({ id }) => kindsOf(id).some((kind) => inForce.includes(kind)),
    },
    draws,
  );
  if (!rule) return;
  putInForce(turn, rule);
  if (!run.seenRules.includes(rule.id)) state.run = { ...run, seenRules: [...run.seenRules, rule.id] };
}
