import { countOf, formatMoney } from "@boxman/engine";
import type { Paint } from "@boxman/engine/kit";
import { CONSEQUENCE_TEXTS, dueText, REASON_NAMES } from "../announce.ts";
import { type CardCode, codeOf, faceOf, RANKS, SUIT_SIGNS, SUITS } from "../round/cards.ts";
import { type Composition, kindsOf } from "../round/composition.ts";
import { readingText } from "../round/count.ts";
import type { BlackjackView, CheckpointView, GoalView, HandView, PositionView, RunView } from "../view.ts";

const LABEL = 9;

function cardFace(card: CardCode, paint: Paint): string {
  const { rank, suit } = faceOf(card);
  const text = `${rank}${SUIT_SIGNS[suit]}`.padStart(3);
  return suit === "hearts" || suit === "diamonds" ? paint.red(text) : paint.bold(text);
}

/** Writes a card on one line, with its mark if it has one, as in "7♥ gold". */
function cardText(card: CardCode): string {
  const { rank, suit, mark } = faceOf(card);
  return `${rank}${SUIT_SIGNS[suit]}${mark ? ` ${mark}` : ""}`;
}

const isMarked = (card: CardCode | null): card is CardCode => card !== null && faceOf(card).mark !== undefined;

/** Names the marked ones among some cards, since a drawn card has no room for its mark. */
function marksOf(cards: readonly (CardCode | null)[]): string {
  const marked = cards.filter(isMarked);
  return marked.length > 0 ? ` (${marked.map(cardText).join(", ")})` : "";
}

/** Tabulates how many of each card the full shoe holds, and then lists its marked cards. */
export function drawComposition(composition: Composition): string[] {
  const row = (label: string, cells: readonly (string | number)[]): string =>
    label + cells.map((cell) => String(cell).padStart(4)).join("");
  const marked = kindsOf(composition)
    .filter(isMarked)
    .map((card) => `${composition[card]} × ${cardText(card)}`);
  return [
    "The full shoe holds these cards, counting those that have been dealt:",
    row(" ", RANKS),
    ...SUITS.map((suit) =>
      row(
        SUIT_SIGNS[suit],
        RANKS.map((rank) => composition[codeOf({ rank, suit })] ?? 0),
      ),
    ),
    ...(marked.length > 0 ? [`It also holds ${marked.join(", ")}.`] : []),
  ];
}

/** Draws a row of cards, three lines high, between a label and a note. */
export function drawCards(label: string, cards: readonly (CardCode | null)[], note: string, paint: Paint): string[] {
  const edge = (line: string): string => " ".repeat(LABEL) + line.repeat(cards.length);
  const faces = cards.map((card) => `│${card ? cardFace(card, paint) : paint.dim("░░░")}│`).join("");
  return [edge("╭───╮"), `${label.padStart(LABEL - 1)} ${faces}${marksOf(cards)} ${note}`.trimEnd(), edge("╰───╯")];
}

function drawHand({ cards, reading, stake, active, outcome }: HandView, label: string, paint: Paint): string[] {
  const note = [paint.bold(readingText(reading)), `bet ${paint.yellow(formatMoney(stake))}`];
  if (outcome) note.push(REASON_NAMES[outcome.reason]);
  return drawCards(active ? `▸ ${label}` : label, cards, note.join(" · "), paint);
}

const progress = ({ text, progress }: GoalView): string => `${text} (${formatMoney(progress)})`;

function drawCheckpoint(stage: number, checkpoint: CheckpointView, goal: GoalView, paint: Paint): string[] {
  const { lastStage, roundsLeft, reward, perRound } = checkpoint;
  const title = `Stage ${stage}${lastStage ? ` of ${lastStage}` : ""}`;
  const pay = `Clearing it pays ${formatMoney(reward)}, and ${formatMoney(perRound)} for each round left.`;
  return [
    `${paint.bold(title)} · ${paint.yellow(progress(goal))} · ${countOf(roundsLeft, "round")} left`,
    ...(reward + perRound > 0 ? [paint.dim(pay)] : []),
  ];
}

function drawRun(round: number, { stage, checkpoint, rounds, rise, goal, sideGoals }: RunView, paint: Paint): string[] {
  const rising = rise ? ` · Minimum ${formatMoney(rise.minimum)} from round ${rise.round}` : "";
  const open = sideGoals.filter(({ met }) => !met);
  return [
    ...(checkpoint
      ? drawCheckpoint(stage, checkpoint, goal, paint)
      : [`${paint.bold(`Round ${round}${rounds ? ` of ${rounds}` : ""}`)} · ${paint.yellow(progress(goal))}${rising}`]),
    ...open.map((side) => paint.dim(`For ${formatMoney(side.reward)}: ${progress(side)}`)),
  ];
}

function drawPosition({ name, principal, roundsLeft, loan, record }: PositionView): string {
  const due = dueText(roundsLeft);
  if (loan) return `${name}: ${formatMoney(loan.owed)} ${due}, or ${CONSEQUENCE_TEXTS[loan.consequence]}`;
  return `${name}: ${formatMoney(principal)} invested, ${due} (${record?.wins} won, ${record?.losses} lost)`;
}

export function drawTable(view: BlackjackView, _player: string, paint: Paint): string[] {
  const { dealer, hands, limits, shoe, run } = view;
  const faces = (cards: readonly CardCode[]): string =>
    cards.map((card) => cardFace(card, paint)).join(" ") + marksOf(cards);
  const glimpse = dealer.glimpsed ? ` · hole card ${faces([dealer.glimpsed])}` : "";
  const dealerNote = `${dealer.reading ? paint.bold(readingText(dealer.reading)) : ""}${glimpse}`;
  const bankroll = view.seats.find(({ id }) => id === view.player)?.bankroll ?? 0;
  const terms = `Bets ${formatMoney(limits.minimum)} to ${formatMoney(limits.maximum)} · ${countOf(shoe.left, "card")} in the shoe`;
  return [
    ...(run ? drawRun(view.round, run, paint) : []),
    ...view.houseRules.map(({ name, text, silenced }) =>
      silenced ? paint.dim(`House rule, silenced: ${name}`) : paint.red(`House rule: ${name}. ${text}`),
    ),
    ...(hands.length > 0 ? drawCards("Dealer", dealer.cards, dealerNote, paint) : []),
    ...hands.flatMap((hand, place) => drawHand(hand, hands.length > 1 ? `Hand ${place + 1}` : "You", paint)),
    ...(shoe.upcoming.length > 0 ? [`Next from the shoe: ${faces(shoe.upcoming)}`] : []),
    ...view.positions.map((position) => paint.cyan(drawPosition(position))),
    ...(view.shop.stocked === "stage" && view.offers.length > 0
      ? [paint.yellow("The shop closes when you deal, until the next stage.")]
      : []),
    `Bankroll ${paint.bold(formatMoney(bankroll))} · ${paint.dim(terms)}`,
  ];
}
