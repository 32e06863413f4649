import { publicActions, publicCore, publicSeat, type Table } from "@boxman/engine";
import { conditionsOf } from "../house/conditions.ts";
import type { CardCode } from "../round/cards.ts";
import { type Reading, readCards } from "../round/count.ts";
import { topCards } from "../round/shoe.ts";
import type { BlackjackRules } from "../rules.ts";
import { type Position, positionsOf } from "../run/assets.ts";
import { type BlackjackPublicState, type BlackjackState, playerSeat } from "../state.ts";

type WholeTable = Table<BlackjackState, BlackjackRules>;

export interface DealerView {
  /** A card that is face down is null. */
  readonly cards: readonly (CardCode | null)[];
  /** Counts the cards that are face up, if there are any. */
  readonly reading: Reading | null;
  /** This is the hole card while it is face down, if this viewer has been shown it. */
  readonly glimpsed: CardCode | null;
}

/** Holds the dealer's cards and the top cards of the shoe, as far as one viewer has been shown them. */
export interface Revealed {
  readonly dealer: DealerView;
  readonly upcoming: readonly CardCode[];
}

export function publicState({ state, content }: WholeTable): BlackjackPublicState {
  const { shoe, round, outcomes, played, lastBet, tally, house, shop, aids, quotes, run, deserted } = state;
  const seats = state.seats.map((seat) => {
    const ledger = { balance: seat.ledger.balance, positions: positionsOf(seat).map(publicPosition) };
    return Object.assign(publicSeat(content, seat), { ledger });
  });
  // Bots ask for this before every action, and V8 is many times slower to add fields to a spread.
  return Object.assign(publicCore(state), state.composition && { composition: state.composition }, {
    seats,
    shoe: { cards: { length: shoe.cards.length }, next: shoe.next },
    round: round && { phase: round.phase, hands: round.hands, active: round.active, insurance: round.insurance },
    outcomes,
    played,
    lastBet,
    tally,
    house,
    shop,
    aids,
    quotes: quotes.actions.length > 0 ? { ...quotes, actions: publicActions(quotes.actions) } : quotes,
    run,
    deserted,
  });
}

function publicPosition({ uid, id, paid, terms }: Position): Position {
  const { principal, due } = terms;
  const known = terms.side === "loan" ? terms : { side: terms.side, principal, due, opened: terms.opened };
  return { uid, id, paid, memory: null, terms: known };
}

export function revealed(table: WholeTable, viewer: string | undefined): Revealed {
  const { state } = table;
  const own = viewer !== undefined && playerSeat(state)?.id === viewer;
  return { dealer: dealerView(table, own), upcoming: own ? topCards(state.shoe, state.shoe.known) : [] };
}

function dealerView(table: WholeTable, own: boolean): DealerView {
  const { round, aids } = table.state;
  if (!round) return { cards: [], reading: null, glimpsed: null };
  if (round.phase === "over") return { cards: round.dealer, reading: round.dealerReading, glimpsed: null };
  const { upcardHidden, dealer: counting } = conditionsOf(table);
  const [upcard, hole] = round.dealer as [CardCode, CardCode];
  return {
    cards: [upcardHidden ? null : upcard, null],
    reading: upcardHidden ? null : readCards([upcard], counting),
    glimpsed: own && aids.holeSeen ? hole : null,
  };
}
