import {
  admitProduct,
  admitRule,
  type Catalog,
  Content,
  guardCommands,
  hookOf,
  joinCatalogs,
  SHARED_EVENTS,
  Stream,
  splitProduct,
} from "@boxman/engine";
import * as sdk from "@boxman/sdk";

const KINDS = ["permanent", "permanent", "permanent", "consumable", "upgrade", "booster", "modifier", "rule"];
const COPIES = ["self", "host", "left", "right", "first", "last", "random", "1", "2", "3", "5", "8"];
const ROWS = 32;

/**
 * Makes a seeded pack whose rows answer random events with random commands. Any command is tried for any row, and
 * kept if the guard allows it, so a test on this pack shows that the guard allows nothing harmful.
 */
export function randomPack(game, seed: string, onCall = () => {}): Catalog {
  const draws = new Stream(seed, "pack");
  const pick = (items) => items[draws.below(items.length)];
  const id = () => `r${draws.below(ROWS)}`;
  const products = () => pick([id(), [id(), id(), id()], {}, { kind: pick(KINDS.slice(0, -2)) }, { side: "shooter" }]);
  const modifiers = () => pick([{}, {}, { modifiers: [id()] }]);
  const copy = () => pick(COPIES);
  const answer = (label) => ({ label, commands: [command(), command()] });
  const makers = [
    () => sdk.gain(draws.below(50)),
    () => sdk.pay(draws.below(50)),
    () => sdk.setMemory(draws.below(9)),
    () => sdk.expire(),
    () => sdk.activate(),
    () => sdk.ask("Which?", [answer("One"), answer("Two")], { optional: pick([true, false]) }),
    () => sdk.giveProduct(products(), modifiers()),
    () => sdk.giveProduct(products()),
    () => sdk.offerProducts(products(), 3, pick([1, 2])),
    () => sdk.stockProduct(products(), { percent: pick([0, 50]), ...modifiers() }),
    () => sdk.restockShop(),
    () => sdk.duplicateCopy(copy(), modifiers()),
    () => sdk.transformCopy(copy(), products()),
    () => sdk.destroyCopy(copy()),
    () => sdk.moveCopy(copy(), pick([1, 2, 9])),
    () => sdk.addModifier(copy(), pick([id(), {}])),
    () => sdk.removeModifier(copy()),
    () => sdk.addResale(copy(), pick([-30, 500])),
    () => sdk.muteCopies(copy(), copy()),
    ...(game.id === "craps"
      ? [
          () => sdk.gainShareOfTarget(1),
          () => sdk.raiseLevel("field", pick([-2, 1])),
          () => sdk.addSevenOuts(pick([-1, 1])),
          () => sdk.scaleTarget(pick([90, 110])),
          () => sdk.dismissBoss(),
          () => sdk.dealBoss(pick(["now", "next"]), pick([undefined, id()])),
          () => sdk.returnBet("pass"),
          () => sdk.giveChip("common"),
          () => sdk.copyChip(copy()),
          () => sdk.cashChip(copy(), 200),
          () => sdk.setFace(`${pick([1, 2])}-${1 + draws.below(6)}`, 1 + draws.below(6)),
        ]
      : [
          () => sdk.peekShoe(2),
          () => sdk.swapCard(0),
          () => sdk.undoDraw(),
          () => sdk.burnCards(1),
          () => sdk.silenceRule(),
          () => sdk.addCards(pick(["AS", "7H:gold"]), 40),
          () => sdk.removeCards(pick(["any", "hearts", "K", "AS"]), pick([3, 1000])),
          () => sdk.changeCards(pick(["any", "5"]), pick([{ rank: "A" }, { mark: "gold" }, { mark: null }]), 30),
        ]),
  ];
  const command = () => pick(makers)();
  const reactions = [...SHARED_EVENTS, ...game.events].map(hookOf);
  const targets =
    game.id === "craps" ? ["permanent", "item", "chip", "face", "bet"] : ["permanent", "item", "shoeCard"];

  /** Returns a row that its game admits, with a list for each of its hooks, to be filled with commands. */
  function admitted(at) {
    const kind = KINDS[at % KINDS.length];
    const side = game.id === "craps" ? pick([undefined, "bettor", "shooter"]) : undefined;
    const lists = {};
    const row = {
      id: `r${at}`,
      name: `R${at}`,
      text: "Random.",
      side,
      memory: 0,
      status: ({ memory }) => `At ${memory}.`,
    };
    for (const hook of [pick(reactions), pick(reactions), pick(reactions), "onUse", ...pick([[], ["tableActions"]])]) {
      const list = [];
      lists[hook] = list;
      row[hook] = (actions) => {
        onCall();
        return hook === "tableActions" ? [...actions, { id: row.id, label: "Go", cost: 0, commands: list }] : list;
      };
    }
    Object.assign(row, pick([{}, {}, { targets: [pick(targets)] }]));
    if (side === "bettor") row.onPostResolve = (events) => events.map((event) => sdk.addPayout(event, 1));
    if (side === "shooter") row.onPostRoll = (raw, { rng }) => (rng.oneIn(4) ? sdk.nudge(raw, 1) : raw);
    if (kind !== "rule")
      Object.assign(row, { kind, price: 20, traits: pick([[], [], ["noSlot"], ["noSale"], ["noDestroy"]]) });
    if (kind === "modifier") Object.assign(row, { knobs: { odds: sdk.chance(30) }, inShop: { chance: "odds" } });
    try {
      if (kind !== "rule") return { lists, catalog: { products: [admitProduct(game, "t", row)], rules: [] } };
      const { row: fields, handlers } = splitProduct("t", game.id, row);
      return {
        lists,
        catalog: { products: [], rules: [admitRule(game, fields)], ruleHandlers: { [fields.id]: handlers } },
      };
    } catch {
      return admitted(at);
    }
  }

  const rows = Array.from({ length: ROWS }, (_, at) => admitted(at));
  const catalog = joinCatalogs(rows.map((row) => row.catalog));
  const content = new Content(game.id, catalog, {});
  for (const [at, { lists }] of rows.entries()) {
    const context = { rules: game.commands, content, def: content.product(`t/r${at}`).def };
    for (const list of Object.values(lists)) {
      while (list.length < 3) {
        const tried = command();
        try {
          guardCommands([tried], context);
          list.push(tried);
        } catch {}
      }
    }
  }
  return catalog;
}
