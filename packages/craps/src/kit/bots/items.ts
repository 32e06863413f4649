import {
  type Content,
  guardCommands,
  HookDraws,
  NO_LUCK,
  type SharedCommand,
  Stream,
  type TunedProduct,
  type Writable,
} from "@boxman/engine";
import type { BetId } from "../../bets/bet-id.ts";
import { COMMANDS } from "../../run/carry-out.ts";
import type { CrapsCommand } from "../../run/commands.ts";
import { highest, type Levels } from "./outlook.ts";
import type { Reading } from "./reading.ts";

const SAMPLES = 16;
/** Stands for whatever the item is aimed at, while its commands are sampled. */
const AIMED = "aimed";
/** The share of a blind that one round, or one seven-out, is. */
const ROUND = 0.12;
/** What a chip from nowhere is expected to add. */
const NEW_CHIP = 0.5;

const GIVING = ["giveChip", "copyChip", "giveProduct", "offerProducts", "duplicateCopy"];

type Command = CrapsCommand | SharedCommand;

const sampled = new WeakMap<TunedProduct, readonly Command[]>();

/** The commands of several uses of a consumable, one after another. One that faults has none. */
function commandsOf(product: TunedProduct, content: Content): readonly Command[] {
  let commands = sampled.get(product);
  if (!commands) {
    const { def, knobs, memory, handlers } = product;
    const onUse = handlers.onUse as ((context: object) => unknown) | undefined;
    const draws = new HookDraws(new Stream("appraisal", "items"));
    const use = (): unknown =>
      onUse?.({ knobs, memory, rng: draws.begin(NO_LUCK), targets: def.targets.map(() => AIMED) });
    try {
      commands = Array.from(
        { length: SAMPLES },
        () => guardCommands(use() ?? [], { rules: COMMANDS, content, def }) as Command[],
      ).flat();
    } catch {
      commands = [];
    }
    sampled.set(product, commands);
  }
  return commands;
}

/** What a consumable is good for. */
export interface ItemWorth {
  readonly cash: number;
  /** The share that it adds to the winnings for good, and for one blind. */
  readonly lasting: number;
  readonly passing: number;
  /** When it is best used: at once, under a boss, or with the blind about to be lost. */
  readonly moment: "now" | "boss" | "last";
}

/** The bet or chip that a consumable is best aimed at. A bot has no use for one that is aimed at a position. */
export function targetFor(kind: string, reading: Reading): string | undefined {
  const outlook = reading.outlook();
  const slots = reading.slotsOf(reading.bettor);
  if (kind === "chip") return outlook.strongest(slots.filter(({ product }) => product.def.side))?.uid.toString();
  const levelled = kind === "bet" ? outlook.prospects(slots).filter(({ line }) => line.level) : [];
  return highest(levelled, ({ perLevel }) => perLevel)?.item.line.level ?? undefined;
}

export function itemWorth(product: TunedProduct, reading: Reading): ItemWorth {
  const { run, bettor, appraiser } = reading;
  const outlook = reading.outlook();
  const slots = reading.slotsOf(bettor);
  let levels: Writable<Levels> | undefined;
  const aimed = product.def.targets.includes("bet") ? targetFor("bet", reading) : undefined;
  let cash = 0;
  let chips = 0;
  let sevenOuts = 0;
  let dismisses = false;
  for (const command of commandsOf(product, appraiser.content)) {
    if (command.command === "gain") cash += command.amount / SAMPLES;
    else if (command.command === "gainShareOfTarget") cash += (run.target * command.percent) / 100 / SAMPLES;
    else if (command.command === "addSevenOuts") sevenOuts += command.count / SAMPLES;
    else if (command.command === "dismissBoss") dismisses = true;
    else if (GIVING.includes(command.command)) chips += 1 / SAMPLES;
    else if (command.command === "raiseLevel") {
      const bet = (command.betId === AIMED ? aimed : command.betId) as BetId;
      levels ??= { ...run.betLevels };
      levels[bet] = (levels[bet] ?? 1) + command.levels / SAMPLES;
    }
  }
  const now = outlook.worth(slots);
  const prepared = outlook.worth([...slots, appraiser.appraise(product.id)]) / now - 1;
  const lasting = outlook.worth(slots, levels) / now - 1 + (slots.length < bettor.slotCapacity ? chips * NEW_CHIP : 0);
  const passing = ROUND * (prepared + sevenOuts + Number(dismisses));
  return { cash, lasting, passing, moment: dismisses ? "boss" : passing > 0 ? "last" : "now" };
}
