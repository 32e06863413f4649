import { describe, expect, test } from "vitest";
import { PLAYER, STANDARD, TestSeat } from "../test/seat.ts";
import { conditionsOf } from "./house/conditions.ts";
import { bots } from "./kit/bots/index.ts";
import { random } from "./kit/bots/random.ts";
import { DECK } from "./round/cards.ts";

const visibleEvents = (events, player) => STANDARD.eventsFor(new TestSeat().state, events, player);
const another = (card) => DECK[(DECK.indexOf(card) + 17) % DECK.length];

/** Changes everything in a state that a viewer has not been shown, and counts each kind of change. */
function withOtherSecrets(state, own, changed) {
  const { shoe, round, aids } = state;
  const secretFrom = shoe.next + (own ? shoe.known : 0);
  const hidden = [conditionsOf(STANDARD.table(state)).upcardHidden, !(own && aids.holeSeen)];
  const live = round && round.phase !== "over";
  if (live && hidden[0]) changed.upcard++;
  if (live) changed[hidden[1] ? "hole" : "holeSeen"]++;
  if (own && shoe.known > 0) changed.peeked++;
  const otherResult = (position) => {
    if (position.terms.secret) changed.result++;
    return position.terms.side === "loan"
      ? position
      : { ...position, terms: { ...position.terms, secret: position.terms.secret + 9 } };
  };
  return {
    ...state,
    seed: "another",
    streams: {},
    shoe: { ...shoe, cards: shoe.cards.map((card, place) => (place >= secretFrom ? another(card) : card)) },
    round: live
      ? { ...round, dealer: round.dealer.map((card, place) => (hidden[place] ? another(card) : card)) }
      : round,
    seats: state.seats.map((seat) => ({
      ...seat,
      ledger: { ...seat.ledger, positions: seat.ledger.positions.map(otherResult) },
    })),
  };
}

test("changing only what is hidden changes nothing that is sent, and no view, move or reason, for the player, a spectator or the public", () => {
  const changed = { upcard: 0, hole: 0, holeSeen: 0, peeked: 0, result: 0 };
  for (let run = 0; run < 16; run++) {
    const seat = new TestSeat({ mode: "run", seed: `secrets-${run}`, rigged: false });
    seat.send({ type: "JOIN_TABLE", player: "Bob", role: "spectator" });
    for (const _ of seat.playedBy(run % 4 === 0 ? random : bots.quick)) {
      for (const viewer of [PLAYER, "Bob", undefined]) {
        const other = withOtherSecrets(seat.state, viewer === PLAYER, changed);
        expect(JSON.stringify(STANDARD.view(other, viewer))).toBe(JSON.stringify(STANDARD.view(seat.state, viewer)));
        expect(JSON.stringify(STANDARD.seatState(other, viewer))).toBe(
          JSON.stringify(STANDARD.seatState(seat.state, viewer)),
        );
      }
    }
  }
  expect(Math.min(...Object.values(changed))).toBeGreaterThan(10);
});

describe("events", () => {
  test("tell nothing of the hole card or a hidden up card until the dealer turns them over", () => {
    const dealt = (dealer) =>
      new TestSeat()
        .grant("keyhole", "hot-hand", "wild-deuces")
        .act("FORCE_RULE", { ruleId: "blackjack/face-down" })
        .deal("2 3", dealer, "4")
        .act("HIT").events;
    expect(dealt("A 7")).toEqual(dealt("9 K"));
  });

  test("tell nothing of a sealed result until it matures", () => {
    const opened = (draw) =>
      new TestSeat()
        .act("FORCE_DRAWS", { draws: [draw] })
        .open("penny-stock", 200)
        .deal("A K", "9 9");
    expect(opened(0).state.seats).not.toEqual(opened(180).state.seats);
    expect(opened(0).events).toEqual(opened(180).events);
  });

  test("take what an item reveals to its seat alone", () => {
    const looked = (dealer, next) =>
      new TestSeat().grant("shiner", "dealers-tell").deal("2 3", dealer, next).use().use().events;
    const [one, other] = [looked("9 7", "4 5"), looked("9 K", "Q J")];
    expect(visibleEvents(one, "Bob")).toEqual(visibleEvents(other, "Bob"));
    expect(visibleEvents(one, PLAYER).filter(({ to }) => to)).toEqual([
      { type: "PEEKED", to: PLAYER, cards: ["4S", "5S"] },
      { type: "HOLE_SEEN", to: PLAYER, card: "7S" },
    ]);
  });
});
