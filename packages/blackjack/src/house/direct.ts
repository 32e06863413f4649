import { CERTAIN, directRule, holdRules, mulDiv, type TunedRule } from "@boxman/engine";
import { emit } from "../events.ts";
import { raiseAt } from "../products/reactions.ts";
import { stageOf } from "../run/stages.ts";
import { type BlackjackTable, type BlackjackTurn, playerSeat, type RunState } from "../state.ts";
import { effectsOf } from "./effects.ts";

/** Returns what the rules in force may cost together in the coming round. */
export function houseBudget(table: BlackjackTable): number {
  const { budget, growth } = table.rules.settings.director;
  return budget + mulDiv(stageOf(table) - 1, growth, 100);
}

/** Gives the player the copies that run the rules' hooks, and tells the products that one rule has come or gone. */
function noteChange(turn: BlackjackTurn, type: "ruleStart" | "ruleEnd", rule: string): void {
  const player = playerSeat(turn.state)?.id;
  if (player === undefined) return;
  holdRules(
    turn,
    player,
    turn.state.house.map(({ id }) => id),
  );
  raiseAt(turn, player, { type, rule });
}

export function putInForce(turn: BlackjackTurn, { id }: TunedRule): void {
  turn.state.house = [...turn.state.house, { id, since: turn.state.played + 1, silenced: false }];
  emit(turn, { type: "RULE_DEALT", rule: id });
  noteChange(turn, "ruleStart", id);
}

export function liftRule(turn: BlackjackTurn, id: string): void {
  if (!turn.state.house.some((rule) => rule.id === id)) return;
  turn.state.house = turn.state.house.filter((rule) => rule.id !== id);
  emit(turn, { type: "RULE_LIFTED", rule: id });
  noteChange(turn, "ruleEnd", id);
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
  const isDue = coming >= firstRound && draws.hits(mulDiv(odds, CERTAIN, 100));
  const kindsOf = (id: string): string[] => effectsOf(content.rule(id)).map((effect) => effect.kind);
  const inForce = state.house.flatMap(({ id }) => kindsOf(id));
  const rule = directRule(
    content,
    {
      stage: stageOf(turn),
      budget: isDue ? state.house.reduce((left, { id }) => left - content.rule(id).cost, houseBudget(turn)) : null,
      seen: run.seenRules,
      benched: state.benched,
      // Never deal two effects of one kind, because the later could undo the earlier. A rule that is fixed to a stage
      // is dealt only once.
      unfit: ({ id, at }) =>
        (at > 0 ? run.seenRules.includes(id) : state.house.some((rule) => rule.id === id)) ||
        kindsOf(id).some((kind) => inForce.includes(kind)),
    },
    draws,
  );
  if (!rule) return;
  putInForce(turn, rule);
  if (!run.seenRules.includes(rule.id)) state.run = { ...run, seenRules: [...run.seenRules, rule.id] };
}
