import { mutedAt, type Need, type ProductDef, type TunedProduct } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import type { RequirementName } from "../chips/rows.ts";
import { isChip } from "../chips/sides.ts";
import { areFair, FAIR_FACES } from "../dice/faces.ts";
import { bookOf, type CrapsTable } from "../table/rules.ts";
import { isBanned, mutesOn, termsOf } from "./terms.ts";

/** After the last ante has been won there is no end in sight, so every ante has another after it. */
function isLastAnte({ state, rules }: CrapsTable): boolean {
  return state.run?.ante === rules.settings.run.lastAnte;
}

/** Says whether a boss is in force, is shown for the next ante, or may be dealt before the run ends. */
function hasBossToCome({ state: { run }, rules, content }: CrapsTable): boolean {
  if (!run) return false;
  const { boss, run: settings } = rules.settings;
  const last = run.ante <= settings.lastAnte ? settings.lastAnte : Number.POSITIVE_INFINITY;
  if (run.boss || (run.nextBoss && run.ante < last)) return true;
  const firstUndealt = run.ante + 2;
  const due = boss.every > 0 ? Math.ceil(firstUndealt / boss.every) * boss.every : null;
  return [...content.rules.values()].some(
    ({ enabled, at }) => enabled && (at === 0 ? due !== null && due <= last : at >= firstUndealt && at <= last),
  );
}

/** Says whether one of a product's bets can still be made in this run. */
function hasOpenBet(table: CrapsTable, { def }: TunedProduct): boolean {
  const { effects, limits } = termsOf(table);
  const isLast = isLastAnte(table);
  const isOpen = (bet: Bet): boolean =>
    !(isLast && isBanned(effects, bet)) &&
    (!bet.flat || (bet.caps.some((cap) => cap > 0) && !(isLast && limits.odds === 0)));
  const book = bookOf(table);
  return def.needsBets?.some((name) => book.named(name).some(isOpen)) ?? book.bets.some(isOpen);
}

/** Says whether the boss of the last ante would silence a permanent, whichever slot it were in. */
function wouldBeSilent(table: CrapsTable, { def, rarity }: TunedProduct): boolean {
  return (
    isLastAnte(table) &&
    mutesOn(table, def.side ?? "bettor").some((mute) => mute.slot === undefined && (mute.rarity ?? rarity) === rarity)
  );
}

/** Says whether someone holds a chip that is on a product's side, is not silent, and does something of its own. */
function hasWorkingChip(table: CrapsTable, { def: { side = "bettor" } }: TunedProduct): boolean {
  return table.state.seats.some((seat) =>
    seat.loadout.slots.some(({ id, uid }) => {
      const { def } = table.content.product(id);
      return isChip(def) && def.side === side && def.hooks.length > 0 && !mutedAt(table, seat).includes(uid);
    }),
  );
}

function hasChanceToScale({ state, content }: CrapsTable): boolean {
  const isChancy = ({ side, knobs }: ProductDef): boolean =>
    side === "bettor" && Object.values(knobs).some(({ unit }) => unit === "chance" || unit === "oneIn");
  return state.seats.some(({ loadout }) => loadout.slots.some(({ id }) => isChancy(content.product(id).def)));
}

function requires(def: ProductDef, name: RequirementName): boolean {
  return def.requires?.includes(name) ?? false;
}

/** These are what a craps product may need in order to work. A row lists them under `offered.needs`. */
export const NEEDS: Readonly<Record<string, Need<CrapsTable>>> = {
  laterBlind: {
    isMet: (table) => !isLastAnte(table),
    isImplied: ({ kind, hooks }) => kind !== "core" && hooks.includes("blindReward"),
  },
  boss: { isMet: hasBossToCome, isImplied: (def) => requires(def, "boss") },
  nextBoss: {
    isMet: (table) => Boolean(table.state.run?.nextBoss) && !isLastAnte(table),
    isImplied: (def) => requires(def, "nextBoss"),
  },
  noBoss: { isMet: ({ state }) => !state.run?.boss },
  sevenOutLimit: {
    isMet: ({ rules }) => rules.settings.run.sevenOuts > 0,
    isImplied: (def) => def.kind !== "core" && (def.hooks.includes("sevenOuts") || requires(def, "sevenOutLimit")),
  },
  chip: {
    isMet: hasWorkingChip,
    isImplied: ({ kind, copies, repeats, targets }) =>
      kind !== "modifier" && Boolean(copies || repeats || targets.includes("chip")),
  },
  chance: { isMet: hasChanceToScale, isImplied: ({ luck, hooks }) => luck !== undefined && hooks.length === 0 },
  editedDice: { isMet: ({ state }) => !areFair(state.faces ?? FAIR_FACES) },
  openBet: { isMet: hasOpenBet, isImplied: ({ needsBets }) => needsBets !== undefined },
  notSilenced: {
    isMet: (table, product) => !wouldBeSilent(table, product),
    isImplied: ({ kind }) => kind === "permanent",
  },
};
