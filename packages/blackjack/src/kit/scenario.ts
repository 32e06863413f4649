import { type Action, BoxmanError, isRecord, type Json, type Profile, type Table } from "@boxman/engine";
import { malformed, ruleSettings, type ScenarioKit, stepKind } from "@boxman/engine/kit";
import { z } from "zod";
import { HIGHEST_BET } from "../knobs.ts";
import { type CardCode, DECK } from "../round/cards.ts";
import { cardCount, cardsOf, isNamed } from "../round/composition.ts";
import { PLAY_KNOBS } from "../round/terms.ts";
import type { BlackjackRules } from "../rules.ts";
import { netAssets, positionsOf, scoreOf, stakesOnTable } from "../run/assets.ts";
import { GOAL_IDS } from "../run/goals.ts";
import { type BlackjackState, type BlackjackTable, PLAYER_ROLE, playerSeat } from "../state.ts";
import { revealed } from "../table/public-state.ts";
import { compositionOf } from "../table/shuffling.ts";
import { type BlackjackView, viewOf } from "../view.ts";

/**
 * Unless it says otherwise, a scenario has no limits and no Mister Green, and its run has no core, house rule or
 * reward.
 */
const BARE_TABLE: Profile = {
  "blackjack.table.buyIn": HIGHEST_BET,
  "blackjack.table.misterGreen": 0,
  "blackjack.table.minimum": 1,
  "blackjack.table.maximum": HIGHEST_BET,
  "blackjack.run.spread": 1000,
  "blackjack.run.cores": 0,
  "blackjack.bank.investLimit": 1000,
  "blackjack.bank.credit": 1000,
  "blackjack.director.odds": 0,
  ...Object.fromEntries(GOAL_IDS.map((id) => [`blackjack.goals.${id}.reward`, 0])),
};

const RULE_KEYS = Object.fromEntries(Object.keys(PLAY_KNOBS).map((name) => [name, `blackjack.play.${name}`]));

const PLAYS = {
  hit: "HIT",
  stand: "STAND",
  double: "DOUBLE",
  split: "SPLIT",
  surrender: "SURRENDER",
  insure: "INSURE",
  decline: "DECLINE_INSURANCE",
} as const;

const words = (text: string | undefined): string[] => text?.toUpperCase().match(/\S+/g) ?? [];

/**
 * Puts cards such as `10H` on top of the shoe. Cards without a suit get each suit in turn, so that no hand is suited by
 * accident.
 */
function force(names: readonly string[]): Action[] {
  const cards = names.map((name, place): CardCode => {
    const [face, mark] = name.split(":");
    const card = DECK.find((each) => each === face || each === `${face}${"SDHC"[place % 4]}`);
    if (!card) throw malformed(`"${name}" is not a card. Write a rank such as A or 10, or add its suit: AS, 10H.`);
    return mark ? (`${card}:${mark.toLowerCase()}` as CardCode) : card;
  });
  return cards.length > 0 ? [{ type: "FORCE_CARDS", cards }] : [];
}

function dealingOrder(player: readonly string[], dealer: readonly string[]): string[] {
  if (player.length + dealer.length === 0) return [];
  if (player.length !== 2 || dealer.length !== 2)
    throw malformed('"player" and "dealer" take two cards each, as in "A 10".');
  return player.flatMap((card, place) => [card, dealer[place] as string]);
}

function uidOfPosition({ state }: BlackjackTable, id: string): number {
  const seat = playerSeat(state);
  const position = seat && positionsOf(seat).find((each) => each.id === id);
  if (!position) throw new BoxmanError("NOT_OWNED", `The player has no position in ${id}.`);
  return position.uid;
}

const seen =
  (read: (view: BlackjackView) => Json) =>
  (table: Table<BlackjackState, BlackjackRules>, player: string): Json =>
    read(viewOf(table, player, revealed(table, player)));

/** Counts the full shoe's cards under each name that a step asks about. */
function countCards(table: BlackjackTable, _player: string, wanted: Json = {}): Json {
  if (!isRecord(wanted)) throw malformed('"cards" takes an object, such as {"AS": 8, "K": 32}.');
  const cards = cardsOf(compositionOf(table));
  return Object.fromEntries(
    Object.keys(wanted).map((name) => [name, cards.filter((card) => isNamed(name, card)).length]),
  );
}

const cardsText = z.string().optional();

export const scenario: ScenarioKit<BlackjackState, BlackjackRules> = {
  setUp: ({ player, bankroll, run, rules }) => ({
    ruleSet: typeof rules === "string" ? rules : undefined,
    profile: { ...BARE_TABLE, ...(run && { "blackjack.run.bankroll": bankroll }), ...ruleSettings(rules, RULE_KEYS) },
    actions: [{ type: "JOIN_TABLE", player, role: PLAYER_ROLE, bankroll }, ...(run ? [{ type: "START_RUN" }] : [])],
  }),
  steps: {
    deal: stepKind({ deal: z.json(), player: cardsText, dealer: cardsText, next: cardsText }, (step) => [
      ...force([...dealingOrder(words(step.player), words(step.dealer)), ...words(step.next)]),
      { type: "DEAL", amount: step.deal },
    ]),
    play: stepKind(
      { play: z.enum(Object.keys(PLAYS) as (keyof typeof PLAYS)[]), next: cardsText },
      ({ play, next }) => [...force(words(next)), { type: PLAYS[play] }],
    ),
    shoe: stepKind({ shoe: z.string() }, ({ shoe }) => force(words(shoe))),
    rule: stepKind({ rule: z.string() }, ({ rule }, _table, _player, resolve) => [
      { type: "FORCE_RULE", ruleId: resolve(rule) },
    ]),
    buy: stepKind({ buy: z.string() }, ({ buy }, _table, _player, resolve) =>
      ["FORCE_OFFER", "BUY_ITEM"].map((type) => ({ type, productId: resolve(buy) })),
    ),
    open: stepKind({ open: z.string(), amount: z.json() }, ({ open, amount }, _table, _player, resolve) =>
      ["FORCE_OFFER", "OPEN_POSITION"].map((type) => ({ type, productId: resolve(open), amount })),
    ),
    close: stepKind({ close: z.string() }, ({ close }, table, _player, resolve) => [
      { type: "CLOSE_POSITION", uid: uidOfPosition(table, resolve(close)) },
    ]),
  },
  before: () => [],
  facts: {
    phase: seen(({ phase }) => phase),
    hands: seen(({ hands }) => hands.map(({ cards }) => cards.join(" "))),
    totals: seen(({ hands }) => hands.map(({ reading }) => reading.total)),
    reasons: seen(({ hands }) => hands.map(({ outcome }) => outcome?.reason ?? null)),
    upcard: seen(({ dealer }) => dealer.cards[0] ?? null),
    dealerTotal: seen(({ dealer }) => dealer.reading?.total ?? null),
    glimpsed: seen(({ dealer }) => dealer.glimpsed),
    upcoming: seen(({ shoe }) => shoe.upcoming.join(" ")),
    shoeSize: seen(({ shoe }) => cardCount(shoe.composition)),
    cards: countCards,
    inForce: ({ state }) => state.house.map(({ id }) => id),
    minimum: seen(({ limits }) => limits.minimum),
    target: seen(({ run }) => run?.checkpoint?.target ?? null),
    roundsLeft: seen(({ run }) => run?.checkpoint?.roundsLeft ?? null),
    stage: seen(({ run }) => run?.stage ?? null),
    offers: seen(({ offers }) => offers.length),
    positions: seen(({ positions }) => positions.length),
    owed: seen(({ positions }) => positions.reduce((sum, { loan }) => sum + (loan?.owed ?? 0), 0)),
    actions: ({ state }) => state.quotes.actions.map(({ id }) => id),
    rerollCost: ({ state }) => state.shop.rerollCost,
    onTable: ({ state }) => stakesOnTable(state),
    wealth: ({ state }) => (playerSeat(state)?.ledger.balance ?? 0) + stakesOnTable(state),
    score: ({ state }) => state.run && scoreOf(state),
    netAssets: ({ state }) => netAssets(state),
    ended: ({ state }) => state.run?.ended ?? null,
  },
};
