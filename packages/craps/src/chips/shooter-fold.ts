import {
  type Effect,
  type Folding,
  fold,
  type HookContext,
  type HookDraws,
  luckOf,
  type Member,
  type ProductKind,
  type TraceStep,
} from "@boxman/engine";
import { COME_OUT } from "../bets/bet-rule.ts";
import { assertValidRoll, type Roll, roll } from "../dice/roll.ts";
import type { DiceBender } from "../round/round.ts";
import type { ShooterChipCtx } from "./chip.ts";
import { HookContexts } from "./hook-contexts.ts";
import type { SeatChips } from "./seat-chips.ts";
import { passesEveryGate, type SkillInput } from "./skill.ts";

const FOLD_ORDER: readonly ProductKind[] = ["core", "upgrade", "permanent", "consumable", "rule"];
const layerOf = ({ member }: Effect): number => FOLD_ORDER.indexOf((member.host ?? member).product.def.kind);

/** Guards a shooter hook's output, and returns the table's own frozen copy of that roll. */
export function guardRoll(output: unknown): Roll {
  assertValidRoll(output);
  return roll(output.dice[0], output.dice[1]);
}

function effectsOn(seats: readonly SeatChips[], hook: string): readonly Effect[] {
  const effects: Effect[] = [];
  for (const { build } of seats) effects.push(...build.effects(hook));
  const inOrder = effects.every((effect, at) => at === 0 || layerOf(effects[at - 1] as Effect) <= layerOf(effect));
  return inOrder ? effects : effects.sort((a, b) => layerOf(a) - layerOf(b));
}

/** Bends the dice through the bettors' cores and upgrades, the shooter's chips, the bettors' preparations and the boss. */
export class ShooterFold implements DiceBender, Folding<Roll> {
  readonly hook = "onPostRoll";
  private readonly seats: readonly SeatChips[];
  private readonly draws: HookDraws;
  private readonly skillInput: SkillInput | undefined;
  private readonly trace: TraceStep<Roll>[] | undefined;
  /** There is one of these for each seat. */
  private readonly contexts: HookContexts<HookContext & Pick<ShooterChipCtx, "point" | "skillInput" | "skilled">>[] =
    [];
  private known: readonly Effect[] = [];
  private revision = -1;
  private point: number | null = null;

  /** `draws` are from the dice stream. */
  constructor(seats: readonly SeatChips[], draws: HookDraws, skillInput?: SkillInput, trace?: TraceStep<Roll>[]) {
    this.seats = seats;
    this.draws = draws;
    this.skillInput =
      skillInput && Object.freeze({ power: skillInput.power, angle: skillInput.angle, hold: skillInput.hold });
    this.trace = trace;
  }

  effects(): readonly Effect[] {
    const { seats } = this;
    let revision = 0;
    for (let at = 0; at < seats.length; at++) revision += (seats[at] as SeatChips).build.revision;
    if (revision !== this.revision) this.known = effectsOn(seats, this.hook);
    this.revision = revision;
    return this.known;
  }

  bend(raw: Roll, point: number): Roll {
    this.point = point === COME_OUT ? null : point;
    return fold(this.effects(), this, raw, this.trace);
  }

  context(member: Member): object {
    const { product, build } = member;
    let seat = 0;
    while ((this.seats[seat] as SeatChips).build !== build) seat++;
    const contexts = this.contexts[seat] ?? new HookContexts((this.seats[seat] as SeatChips).source);
    this.contexts[seat] = contexts;
    const context = contexts.of(member, this.draws.begin(luckOf(member)));
    context.point = this.point;
    context.skillInput = this.skillInput && product.def.skillThresholds && this.skillInput;
    context.skilled = context.skillInput !== undefined && passesEveryGate(product, context.skillInput);
    return context;
  }

  guard(output: unknown, input: Roll): Roll {
    return output === input ? input : guardRoll(output);
  }
}
