/** A design draws the details of its product with these. */
interface Chooser {
  pick<T>(...items: T[]): T;
  between(least: number, most: number): number;
}

/** Writes the fields of a product's row, other than its id, name, rarity and text. */
type Design = (choose: Chooser) => string;

const bets = ({ pick }: Chooser): string =>
  pick(
    "ANY_BET",
    "LINE_BETS",
    "COME_BETS",
    '["field"]',
    '["place", "buy"]',
    '["put", "come", "field"]',
    '["hard", "pass"]',
  );

const condition = ({ pick, between }: Chooser): string =>
  pick(
    "isPair(ctx.roll)",
    `ctx.roll.total ${pick("<", ">=", "!==")} ${between(5, 9)}`,
    `ctx.roll.dice.includes(${between(1, 6)})`,
    "ctx.point !== null && ctx.roll.total % 2 === 0",
    `events.filter(({ kind }) => kind === "win").length >= ${between(1, 2)}`,
  );

/** Writes a hook that raises some wins by `bonus` percent, in one of the ways that people write it. */
function raising(choose: Chooser, bonus: string): string {
  const body = choose.pick(
    `return onWins(events, ${bets(choose)}, (win) => boost(win, bonus));`,
    `return ${condition(choose)} ? events.map((event) => boost(event, bonus)) : events;`,
    `return events.map((event) => (isAmong(event.betId, ${bets(choose)}) ? addShareOfStake(event, bonus) : event));`,
    `return events.map((each) =>
      each.kind === "win" ? { ...each, payout: each.payout + percentOf(each.payout, bonus) } : each,
    );`,
    `const paid = [];
    for (const event of events) {
      if (event.kind !== "win" || event.betId.startsWith("${choose.pick("dont", "hop", "lay")}")) paid.push(event);
      else paid.push(boost(event, bonus));
    }
    return paid;`,
  );
  return `
  onPostResolve(events, ctx) {
    const bonus = Math.min(5000, ${bonus});
    ${body}
  },`;
}

const bettor = (choose: Chooser, least: number, most: number): string => `
  side: "bettor",
  knobs: { step: percent(${choose.between(least, most)}), limit: count(${choose.between(3, 12)}, { min: 1 }) },`;

const economy = (choose: Chooser): string => `
  kind: "${choose.pick("permanent", "permanent", "upgrade")}",
  knobs: { share: percent(${choose.between(5, 30)}, { max: 90 }), cash: money(${choose.between(2, 30) * 10}) },`;

export const DESIGNS: readonly Design[] = [
  // A flat bonus.
  (choose) => bettor(choose, 20, 90) + raising(choose, "ctx.knobs.step"),
  // A streak of wins.
  (choose) => `${bettor(choose, 5, 25)}
  memory: 0,
  remember: (streak, event, { knobs }) =>
    sevenedOut(event) ? 0 : Math.min(knobs.limit, streak + justWon(event, ${bets(choose)})),${raising(choose, "ctx.knobs.step * ctx.memory")}`,
  // Growth from sales or purchases.
  (choose) => `${bettor(choose, 15, 40)}
  memory: 0,
  remember: (deals, event) => (event.type === "${choose.pick("sell", "sell", "buy")}" ? deals + 1 : deals),${raising(choose, "ctx.knobs.step * (1 + ctx.memory)")}`,
  // Compound growth.
  (choose) => `${bettor(choose, 10, 30)}
  memory: { blinds: 0, rolls: 0 },
  remember(memory, event) {
    switch (event.type) {
      case "blindClear":
        return { blinds: memory.blinds + 1, rolls: 0 };
      case "roll":
        return { ...memory, rolls: memory.rolls + 1 };
      default:
        return memory;
    }
  },${raising(choose, `Math.floor(ctx.knobs.step * 1.${choose.between(1, 5)} ** Math.min(20, ctx.memory.blinds)) + ctx.memory.rolls`)}`,
  // A collection of the totals rolled.
  (choose) => `${bettor(choose, 4, 12)}
  memory: [] as number[],
  remember(seen, event) {
    if (${choose.pick("sevenedOut(event)", 'event.type === "blindStart"')}) return [];
    return event.type === "roll" ? [...new Set([...seen, event.roll.total])].sort((a, b) => a - b) : seen;
  },${raising(choose, "ctx.knobs.step * ctx.memory.length")}`,
  // It reads the bankroll.
  (choose) => `${bettor(choose, 5, 15)}
  reads: ["bankroll"],${raising(choose, `ctx.knobs.step * Math.min(ctx.knobs.limit, Math.floor(ctx.bankroll / ${choose.between(2, 9)}00))`)}`,
  // It reads the layout, the wins or the levels.
  (choose) => {
    const read = choose.pick("layout", "wins", "levels");
    const measure = choose.pick(
      `Object.keys(ctx.${read}).length`,
      `countBets(ctx.${read}, ${bets(choose)})`,
      `Object.values(ctx.${read}).filter((each) => each > 2).length`,
    );
    return `${bettor(choose, 4, 15)}
  reads: ["${read}"],${raising(choose, `ctx.knobs.step * ${measure}`)}`;
  },
  // It reads its neighbours.
  (choose) => `${bettor(choose, 15, 40)}
  reads: ["neighbours", "ante"],${raising(choose, `ctx.knobs.step * ${choose.pick("ctx.neighbours.emptySlots", 'ctx.neighbours.others.filter(({ rarity }) => rarity === "common").length')} + ctx.ante`)}`,
  // A gamble on each win.
  (choose) => `
  side: "bettor",
  knobs: { odds: chance(${choose.between(15, 40)}), factor: times(${choose.between(2, 4)}) },
  onPostResolve(events, { knobs, rng }) {
    const lucky = rng.each(events).chance(knobs.odds);
    return events.map((event, at) => (lucky[at] ? multiply(event, knobs.factor) : event));
  },`,
  // It is strong, and may break.
  (choose) => `${bettor(choose, 80, 150)}
  remember: (memory, event, { knobs, rng }) => (sevenedOut(event) && rng.oneIn(knobs.limit) ? expire() : memory),${raising(choose, "ctx.knobs.step")}`,
  // It picks out one settlement.
  (choose) => `${bettor(choose, 50, 120)}
  onPostResolve(events, { knobs }) {
    const [chosen] = winsOn(events, ANY_BET).toSorted((a, b) => ${choose.pick("b.payout - a.payout", "a.stake - b.stake")});
    return events.map((event) => (event === chosen ? boost(event, knobs.step) : event));
  },`,
  // Insurance.
  (choose) => `${bettor(choose, 15, 50)}
  onPostResolve: (events, ctx) =>
    ${condition(choose)} ? onLosses(events, ${bets(choose)}, (loss) => refund(loss, ctx.knobs.step)) : events,`,
  // Luck.
  (choose) => `
  side: "bettor",
  knobs: { factor: times(${choose.pick(1.5, 2, 3)}) },
  luck: "factor",`,
  // It copies a neighbour.
  (choose) => `
  side: "bettor",
  copies: "${choose.pick("left", "right")}",`,
  // It bends the dice.
  (choose) => `
  side: "shooter",
  knobs: { odds: chance(${choose.between(10, 35)}) },
  onPostRoll: (raw, { knobs, point, rng }) =>
    ${choose.pick("isSevenOut(raw, point)", "point === null && isCraps(raw)")} && rng.chance(knobs.odds) ? ${choose.pick("throwAgain(rng)", "nudge(raw, 1)")} : raw,`,
  // Interest.
  (choose) => `${economy(choose)}
  reads: ["bankroll"],
  blindReward: (reward, { knobs, bankroll }) =>
    reward + Math.min(knobs.cash * ${choose.between(5, 50)}, percentOf(bankroll, knobs.share)),`,
  // A rescue.
  (choose) =>
    `${economy(choose)}${choose.pick(
      `
  rescue: (amount, { knobs, target }) => amount + knobs.cash + percentOf(target, knobs.share),`,
      `
  onAboutToLose: ({ cause }, { knobs }) => [cause === "bust" ? gain(knobs.cash) : addSevenOuts(1), expire()],`,
    )}`,
  // A discount.
  (choose) => `${economy(choose)}
  shopPrice: (price, { knobs, buying }) =>
    buying ${choose.pick("===", "!==")} "reroll" ? percentOf(price, 100 - knobs.share) : price,`,
  // An income from rolls.
  (choose) => `${economy(choose)}
  memory: 0,
  onRoll: ({ roll: { total } }, { knobs, memory }) =>
    total !== ${choose.between(4, 10)} ? [] : memory < 2 ? [setMemory(memory + 1)] : [gain(knobs.cash), setMemory(0)],
  status: ({ memory }) => \`It has seen \${memory} of 3.\`,`,
  // A reaction to the run.
  (choose) => `${economy(choose)}
  ${choose.pick("onBlindClear", "onBossStart", "onReroll")}: (_event, { knobs }) => [${choose.pick("gain(knobs.cash)", 'addResale("self", knobs.cash)', 'raiseLevel("field", 1)')}],`,
  // A consumable.
  (choose) => `
  kind: "consumable",
  knobs: { share: percent(${choose.between(5, 20)}, { max: 100 }) },
  onUse: ({ knobs, rng }) => [rng.chance(${choose.between(30, 70)}) ? gainShareOfTarget(knobs.share) : addSevenOuts(1)],`,
];
