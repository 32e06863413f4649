import { Books, deepFreeze, Stream } from "@boxman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bettorChip, DOUBLE, PLUS_FIVE } from "../../test/chips.ts";
import { TestTable } from "../../test/table.ts";
import { roll } from "../dice/roll.ts";

const BETTOR_CHIPS = [
  PLUS_FIVE,
  DOUBLE,
  bettorChip("gamble", (payout, { rng }) => (rng.chance(50) ? payout * 3 : 0)),
  bettorChip("growing", (payout, { memory }) => payout + memory, { memory: 0, remember: (count) => count + 1 }),
  {
    id: "refund",
    side: "bettor",
    onPostResolve: (events) => events.map((e) => ({ ...e, principalReturned: e.stake, principalLost: 0 })),
  },
];
const SHOOTER_CHIPS = [
  {
    id: "again",
    side: "shooter",
    onPostRoll: (raw, { rng }) => (raw.total === 7 && rng.chance(50) ? roll(rng.int(1, 6), 3) : raw),
  },
  { id: "flip", side: "shooter", onPostRoll: ({ dice }) => roll(7 - dice[0], dice[1]) },
];
const OTHERS = [
  { ...PLUS_FIVE, id: "core", kind: "core" },
  { ...DOUBLE, id: "prep", kind: "consumable" },
  {
    id: "pull",
    kind: "consumable",
    targets: ["position"],
    onUse: ({ targets }) => [{ command: "returnBet", betId: targets[0] }],
  },
];
const products = [...BETTOR_CHIPS, ...SHOOTER_CHIPS, ...OTHERS];
const bosses = [
  {
    id: "boss",
    effects: [
      { kind: "ban", bets: ["field"] },
      { kind: "mute", slot: 1 },
    ],
  },
];

const tables = fc.record({
  seed: fc.string(),
  mode: fc.constantFrom("free", "run"),
  rules: fc.constantFrom("casino", "casino", "quick"),
  profile: fc.record({
    "craps.crapless": fc.boolean(),
    "craps.commission.upFront": fc.boolean(),
    "craps.run.refuseOpposing": fc.boolean(),
    "craps.run.initialTarget": fc.constant(1020),
    "craps.run.anteMultiplier": fc.constant(1.05),
    "craps.boss.every": fc.constant(2),
    "craps.slots.bettor": fc.constant(2),
  }),
});

/** Two bettors take random enabled moves, rolling often. `look` sees the table before each. */
function playAtRandom(options, steps, look = () => undefined) {
  const table = new TestTable({ ...options, products, bosses, rigged: false }).join("bob");
  const draws = new Stream(options.seed, "test");
  for (let step = 0; step < steps; step++) {
    const moves = ["ann", "bob"].flatMap((player) => table.controller.moves(table.state, player));
    const enabled = moves.filter(
      ({ enabled, action }) => enabled && !["LEAVE_TABLE", "START_RUN"].includes(action.type),
    );
    const kinds = [
      ...new Set(enabled.map(({ action }) => action.type)),
      "PLACE_BET",
      "PLACE_BET",
      "ROLL",
      "ROLL",
      "START_ROUND",
    ];
    const kind = kinds[draws.below(kinds.length)];
    const among = enabled.filter(({ action }) => action.type === kind);
    if (among.length === 0) continue;
    const { action, range } = among[draws.below(among.length)];
    const more = range && {
      amount: Math.min(range.max, range.min + draws.below(40) * range.step),
      keep: step % 3 === 0,
    };
    look(table, moves, { ...action, ...more });
    table.do(action.type, { ...action, ...more });
  }
  return table;
}

const holds = (property, numRuns = 15) => fc.assert(fc.property(tables, property), { seed: 7, numRuns });

describe("over random play", () => {
  test("each stake leaves the layout through one payout, and money is conserved against the ledger", () =>
    holds((options) => {
      const table = playAtRandom(options, 300);
      const books = new Books(table.controller.game.authority.auditor);
      for (const step of table.steps) books.read(step);
      for (const player of ["ann", "bob"]) {
        const own = table.log.filter((event) => event.player === player);
        const posted = (...causes) =>
          own
            .filter((e) => e.type === "POSTING" && (causes.length === 0 || causes.includes(e.cause)))
            .reduce((sum, e) => sum + e.amount, 0);
        const settled = (amountOf) => own.filter((e) => e.type === "SETTLED").reduce((sum, e) => sum + amountOf(e), 0);
        const standing = table.seat(player).positions.reduce((sum, { stake }) => sum + stake, 0);
        expect(posted()).toBe(table.bankroll(player));
        expect(settled((e) => e.stake) + standing + posted("stake")).toBe(0);
        expect(posted("payout", "take-down")).toBe(settled((e) => e.payout + e.principalReturned));
      }
    }, 30));

  test("a roll settles exactly the positions that it takes off", () =>
    holds((options) => {
      playAtRandom(options, 200, (table, _moves, action) => {
        if (action.type !== "ROLL") return;
        const { state, events } = table.controller.apply(table.state, action);
        const settled = events.filter((e) => e.type === "SETTLED" && e.player === "ann");
        const stakes = (positions) => positions.map(({ stake }) => stake).sort();
        const before = table.seat().positions;
        expect(new Set(settled.map(({ betId }) => betId)).size).toBe(settled.length);
        for (const { betId, stake } of settled)
          expect(before).toContainEqual(expect.objectContaining({ betId, stake }));
        const staying = before.filter(({ betId }) => !settled.some((e) => e.betId === betId && !e.staysUp));
        expect(stakes(state.seats[0].positions)).toEqual(stakes(staying));
      });
    }));

  test("an enabled move always applies, at both ends of its range, and a disabled one gives its reason", () =>
    holds((options) => {
      playAtRandom(options, 80, ({ controller, state }, moves) => {
        deepFreeze(state);
        const wrong = moves.filter(({ action, enabled, code, reason, range }) =>
          [action, ...(range ? [range.min, range.max].map((amount) => ({ ...action, amount })) : [])].some((sent) => {
            const applied = controller.apply(state, sent);
            return enabled ? !applied.ok : applied.ok || applied.code !== code || applied.message !== reason;
          }),
        );
        expect(wrong).toEqual([]);
      });
    }));

  test("a JSON round trip of the state changes nothing that follows", () =>
    holds((options) => {
      const saved = playAtRandom(options, 150, (table) => {
        table.state = JSON.parse(JSON.stringify(table.state));
      });
      const kept = playAtRandom(options, 150);
      expect([saved.state, saved.log]).toEqual([kept.state, kept.log]);
    }));

  test("no view, move or event holds the seed or a stream's position", () =>
    holds((options) => {
      const table = playAtRandom({ ...options, seed: `secret${options.seed}` }, 100);
      const shown = JSON.stringify([
        table.log,
        table.controller.view(table.state, "ann"),
        table.controller.view(table.state),
      ]);
      expect(shown).not.toMatch(/secret|"streams"|"seed"/);
      expect(Object.isFrozen(table.view().seats[0].positions)).toBe(true);
    }, 5));
});

describe("the purist test", () => {
  const BETS = ["pass", "dont-pass", "come", "pass-odds", "field", "place-6", "hard-8", "horn"];

  /** Bets wherever it can before each roll, which is the given one if there is a list. */
  function play(seed, chips, dice) {
    const table = new TestTable({ seed, products, profile: { "craps.table.bankroll": 10_000 } }).grant(
      ...chips.map(({ id }) => id),
    );
    if (dice) table.do("FORCE_DICE", { dice });
    for (let rolls = 0; rolls < 40; rolls++) {
      if (table.state.puck.ending) table.do("START_ROUND");
      for (const { enabled, action } of table.moves("PLACE_BET"))
        if (enabled && BETS.includes(action.betId)) table.do("PLACE_BET", action);
      table.do("ROLL");
    }
    const of = (type) => table.log.filter((event) => event.type === type);
    return { dice: of("ROLLED").map((event) => event.dice), settled: of("SETTLED") };
  }

  test("bettor chips never alter what the dice show", () => {
    const property = (seed, chips) => expect(play(seed, chips).dice).toEqual(play(seed, []).dice);
    fc.assert(
      fc.property(fc.string(), fc.shuffledSubarray(BETTOR_CHIPS), (...args) => void property(...args)),
      { seed: 3, numRuns: 20 },
    );
  });

  test("shooter chips never alter what a given roll pays", () => {
    const property = (seed, chips) => {
      const bent = play(seed, chips);
      expect(play(seed, [], bent.dice).settled).toEqual(bent.settled);
    };
    fc.assert(fc.property(fc.string(), fc.shuffledSubarray(SHOOTER_CHIPS), property), { seed: 4, numRuns: 20 });
  });
});
