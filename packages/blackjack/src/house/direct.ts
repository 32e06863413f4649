import { CERTAIN, directRule, holdRules, mulDiv, type TunedRule } from "@boxman/engine";
import { emit } from "../events.ts";
import { raiseAt } from "../products/reactions.ts";
import { isStageFresh, stageOf } from "../run/stages.ts";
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

/** Deals one rule, if any fits. Unless it `isDue`, that can only be a rule which is fixed to this stage. */
function dealRule(turn: BlackjackTurn, isDue: boolean): void {
  const { state, content } = turn;
  const { seenRules } = state.run as RunState;
  const kindsOf = (id: string): string[] => effectsOf(content.rule(id)).map((effect) => effect.kind);
  const inForce = state.house.flatMap(({ id }) => kindsOf(id));
  const hasFixedRule =
    turn.rules.settings.director.perStage > 0 && state.house.some(({ id }) => content.rule(id).at > 0);
  const rule = directRule(
    content,
    {
      stage: stageOf(turn),
      budget: isDue ? state.house.reduce((left, { id }) => left - content.rule(id).cost, houseBudget(turn)) : null,
      seen: seenRules,
      benched: state.benched,
      // Never deal two effects of one kind, because the later could undo the earlier. A rule that is fixed to a stage
      // is dealt only once.
      unfit: ({ id, at }) =>
        (at > 0 ? hasFixedRule || seenRules.includes(id) : state.house.some((rule) => rule.id === id)) ||
        kindsOf(id).some((kind) => inForce.includes(kind)),
    },
    turn.stream("director"),
  );
  if (!rule) return;
  putInForce(turn, rule);
  if (!seenRules.includes(rule.id)) state.run = { ...(state.run as RunState), seenRules: [...seenRules, rule.id] };
}

/**
 * Changes the house rules before a round, without ever looking at the player's build. By the stage, it replaces them all
 * as one starts. By the round, it lifts the oldest rule if its time is up, and otherwise it may deal a new one.
 */
export function updateHouseRules(turn: BlackjackTurn): void {
  const { firstRound, odds, lasts, perStage } = turn.rules.settings.director;
  const { played, house } = turn.state;
  const coming = played + 1;
  const isDue = (): boolean => coming >= firstRound && turn.stream("director").hits(mulDiv(odds, CERTAIN, 100));
  const [oldest] = house;
  if (perStage > 0) {
    if (!isStageFresh(turn)) return;
    for (const { id } of house) liftRule(turn, id);
    for (let dealt = 0; dealt < perStage; dealt++) dealRule(turn, isDue());
  } else if (oldest && coming - oldest.since >= lasts) liftRule(turn, oldest.id);
  else dealRule(turn, isDue());
}
