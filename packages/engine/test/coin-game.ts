import { z } from "zod";
import * as engine from "../src/index.ts";

// A whole game in a page, on which the engine is tested. A player stakes an amount on a coin, which the table has
// already tossed in secret. Products can change the prize.

const PRIZE = engine.numberSeam("prize", 0, engine.MAX_MONEY);
const ROLES = ["player", engine.SPECTATOR];
const open = () => undefined;

const CALL = engine.seatAction({
  fields: { heads: z.boolean(), amount: z.int().min(1) },
  candidates: (_table, { ledger }) =>
    [true, false].map((heads) => ({
      action: { heads, amount: 1 },
      label: heads ? "Heads" : "Tails",
      range: { min: 1, max: ledger.balance, step: 1 },
    })),
  refuse: (_table, { amount }, seat) => engine.cannotAfford(seat, amount, "That call"),
  apply(turn, { heads, amount }, { id }) {
    const won = heads === turn.state.heads;
    turn.post(id, -amount, "stake");
    const prize = won ? turn.post(id, turn.fold(id, PRIZE, 2 * amount, { facts: { heads } }), "prize") : 0;
    turn.emit({ type: "CALLED", prize });
    turn.remember(id, { type: "call", won });
    engine.clearPreparations(turn, id);
    turn.state.heads = turn.stream("coin").below(2) === 0;
    turn.state.calls++;
  },
});

export const coin = engine.defineGame({
  id: "coin",
  name: "Coin",
  rulesVersion: 1,
  ruleSets: ["plain"],
  roles: ROLES,
  actions: {
    CALL,
    BUY: engine.buyProduct({
      closed: open,
      offers: (table) => engine.availableProducts(table).map(({ id, price }) => ({ id, price })),
      refuse: (_table, { def }, price, seat) => engine.cannotAfford(seat, price, def.name),
      apply() {},
    }),
    USE_ITEM: engine.useItem(open),
    SELL: engine.sellProduct(open),
    MOVE_SLOT: engine.moveSlot(open),
    JOIN_TABLE: engine.joinTable({
      refuse: open,
      buyIn: () => ({ usual: 1000, most: 5000 }),
      overBuyIn: "OVER_BUY_IN",
      seat: (_table, seat) => ({ ...seat, loadout: engine.emptyLoadout(3), holdings: { items: [], capacity: 2 } }),
      apply() {},
    }),
    LEAVE_TABLE: engine.leaveTable(ROLES, { apply: (turn, _action, { id }) => engine.unseat(turn, id, () => {}) }),
  },
  tabulate: () => null,
  muted: () => [],
  holds: (_product, { role }) => role === "player",
  targets: () => ["small", "large"].map((id) => ({ id, label: id })),
  view: (table) => ({ calls: table.state.calls, seats: table.state.seats.map((seat) => engine.seatView(table, seat)) }),
  status: ({ state }) => ({ over: state.host === null, openRoles: ROLES, summary: "", run: null, waiting: null }),
  authority: {
    knobs: { shop: engine.SHOP_KNOBS },
    hooks: [PRIZE.hook],
    events: ["call"],
    commands: {
      schema: engine.withSharedCommands([]),
      carryOut() {},
      offerable: (table, wanted) =>
        engine.availableProducts(table).filter((each) => wanted(each) && engine.mayBeOffered(table, each.def, 1)),
      shelves: open,
      shelve() {},
    },
    ruleEffect: z.never(),
    rowProblem: open,
    profileConflicts: () => [],
    initialState: (core) => ({ ...core, heads: true, calls: 0 }),
    opening: (player) => [{ type: "JOIN_TABLE", player, role: "player" }],
    afterAction(turn) {
      for (const { id, role } of turn.state.seats) if (role === "player") engine.storeCapacities(turn, id, 3, 2);
    },
    read: ({ content }, seat, name, member) =>
      name === "neighbours" ? engine.neighboursOf(content, member) : seat.ledger.balance,
    liftRule() {},
    publicState: ({ state, content }) => ({
      ...engine.publicCore(state),
      seats: state.seats.map((seat) => engine.publicSeat(content, seat)),
      calls: state.calls,
    }),
    words: (_table, event) => (event.type === "CALLED" ? { line: `The prize is ${event.prize}.` } : undefined),
    auditor: (books) => ({
      causes: ["prize"],
      event: (event) => event.type === "CALLED" && books.claim("prize", "", event.prize),
      action: ({ type, amount }) => type === "CALL" && books.claim("stake", "", -amount),
    }),
  },
});

/** Makes a controller whose catalog holds these rows, as the pack `t`. */
export function coinWith(rows) {
  const products = rows.map((row) =>
    engine.admitProduct(coin, "t", { name: row.id, text: "A test.", kind: "permanent", ...row }),
  );
  return coin.controller({ products, rules: [] });
}

/** Ann's development table, at which she owns these products. The first toss is heads. */
export class CoinTable {
  constructor(rows = [], owned = rows.map(({ id }) => id)) {
    this.controller = coinWith(rows);
    this.state = this.controller.open({ seed: "coin", rigged: true }, "Ann", "free").state;
    for (const id of owned) this.do("GRANT_PRODUCT", { productId: `t/${id}` });
  }

  get seat() {
    return this.state.seats[0];
  }

  attempt(type, fields = {}) {
    return this.controller.act(engine.deepFreeze(this.state), "Ann", { type, ...fields });
  }

  do(type, fields) {
    this.played = this.attempt(type, fields);
    if (!this.played.ok) throw new Error(this.played.message);
    this.state = this.played.state;
    this.events = this.played.steps.flatMap(({ events }) => events);
    return this;
  }

  /** Makes a winning call, and returns its prize. */
  win(amount = 10) {
    return this.do("CALL", { heads: this.state.heads, amount }).events.find(({ type }) => type === "CALLED").prize;
  }
}
