import {
  type BlackjackEvent,
  type BlackjackView,
  blackjackEvents,
  type CardCode,
  CONSEQUENCE_TEXTS,
  describeEdit,
  gainOf,
  netOf,
  type Settlement,
} from "@boxman/blackjack";
import { countOf, type TraceStep } from "@boxman/engine";
import { money, signedMoney } from "#table/pieces/money.ts";
import { type Beat, type Change, foldBeats } from "#table/play/game-screen.ts";
import type { SoundName } from "#table/play/sound.ts";
import { type Board, type BoardHand, boardOf } from "./board.ts";

export interface Banner {
  readonly title: string;
  readonly detail: string;
  readonly bad?: boolean;
}

/** Describes what is on the felt during one beat of an animation. */
export interface Scene {
  readonly board: Board;
  readonly banner?: Banner;
}

const CARD_MS = 170;
const DEALER_MS = 380;
const RESULT_MS = 520;
const BANNER_MS = 1300;

function bannerOf(event: BlackjackEvent, { before, view, events, nameOf }: Change<BlackjackView>): Banner | undefined {
  switch (event.type) {
    case "SHOE_CHANGED": {
      // One banner sums up all of an action's edits.
      const detail = describeEdit(before.shoe.composition, view.shoe.composition);
      const isLast = event === events.findLast(({ type }) => type === event.type);
      return detail && isLast ? { title: "New shoe", detail } : undefined;
    }
    case "STAGE_CLEARED": {
      const pay = event.reward > 0 ? `, which pays ${money(event.reward)}` : "";
      return { title: `Stage ${event.stage} cleared`, detail: `With ${countOf(event.spare, "round")} left${pay}` };
    }
    case "STAGE_STARTED": {
      const checkpoint = view.run?.checkpoint;
      const detail = checkpoint
        ? `Reach ${money(checkpoint.target)} in ${countOf(checkpoint.rounds, "round")}`
        : `The minimum bet rises to ${money(event.minimum)}`;
      return event.stage > 1 ? { title: `Stage ${event.stage}`, detail } : undefined;
    }
    case "RULE_DEALT":
      return { title: event.name, detail: `New house rule: ${event.text}`, bad: true };
    case "GOAL_REACHED":
      return { title: event.name, detail: `A side goal pays ${money(event.reward)}` };
    case "POSITION_CLOSED":
      if (event.how !== "matured") return undefined;
      return {
        title: signedMoney(event.profit),
        detail: `${nameOf(event.product)} has matured`,
        bad: event.profit < 0,
      };
    case "DEFAULTED":
      return {
        title: "Default",
        detail: `You cannot pay ${money(event.owed)}, so ${CONSEQUENCE_TEXTS[event.consequence]}`,
        bad: true,
      };
    default:
      return undefined;
  }
}

/** Turns a change into animation beats, one event at a time, starting from the board before the change. */
class Storyboard {
  readonly beats: Beat<Scene>[] = [];
  private board: Board;
  private readonly change: Change<BlackjackView>;
  private settled = 0;

  constructor(change: Change<BlackjackView>) {
    this.change = change;
    this.board = boardOf(change.before);
  }

  add(event: BlackjackEvent): void {
    const { hands, dealer } = this.board;
    if (event.type === "ROUND_STARTED") {
      this.board = { round: event.round, dealer: [], dealerReading: null, hands: [{ cards: [], stake: event.stake }] };
      this.show(0, "cheque");
    } else if (event.type === "CARD" && typeof event.spot === "number") {
      this.hold(event.spot, [...(hands[event.spot]?.cards ?? []), event.card as CardCode]);
    } else if (event.type === "CARD" && event.spot !== "dealer") {
      const cards = event.spot === "upcard" ? [event.card, ...dealer.slice(1)] : [...dealer, null];
      this.board = { ...this.board, dealer: cards, dealerReading: null };
      this.show(CARD_MS, "card");
    } else if (event.type === "HAND_CHANGED") {
      this.hold(event.hand, event.cards);
    } else if (event.type === "SPLIT") {
      const { cards, stake } = hands[event.hand] as BoardHand;
      this.board = {
        ...this.board,
        hands: hands.toSpliced(event.hand, 1, ...cards.map((card) => ({ cards: [card], stake }))),
      };
      this.show(CARD_MS, "cheque");
    } else if (event.type === "DEALER_SHOWED") {
      this.turnOver(event);
    } else if (event.type === "TRACE") {
      this.fold(event.hook, event.steps);
    } else if (event.type === "HAND_SETTLED") {
      this.showWorth(netOf(event));
      this.settled++;
      this.show(RESULT_MS, ({ win: "win", push: "point", loss: "lose" } as const)[event.result]);
    } else {
      const banner = bannerOf(event, this.change);
      if (banner)
        this.beats.push({
          ms: BANNER_MS,
          sound: banner.bad ? "lose" : "fanfare",
          scene: { board: this.board, banner },
        });
    }
  }

  private show(ms: number, sound?: SoundName): void {
    this.beats.push({ ms, sound, scene: { board: this.board } });
  }

  private changeHand(place: number, changes: Partial<BoardHand>): void {
    this.board = {
      ...this.board,
      hands: this.board.hands.map((hand, each) => (each === place ? { ...hand, ...changes } : hand)),
    };
  }

  /** Shows a hand's cards. Only the server knows what they count as, so the total appears with the last card. */
  private hold(place: number, cards: readonly CardCode[]): void {
    const final = this.change.view.hands[place];
    const complete = final?.cards.length === cards.length;
    this.changeHand(place, {
      cards,
      reading: complete ? final.reading : undefined,
      ...(final && { stake: final.stake }),
    });
    this.show(CARD_MS, "card");
  }

  private turnOver({ cards, reading }: Extract<BlackjackEvent, { type: "DEALER_SHOWED" }>): void {
    const hands = boardOf(this.change.view).hands.map((hand) => ({ ...hand, result: undefined }));
    for (let shown = 2; shown <= cards.length; shown++) {
      this.board = {
        ...this.board,
        hands,
        dealer: cards.slice(0, shown),
        dealerReading: shown === cards.length ? reading : null,
      };
      this.show(DEALER_MS, "card");
    }
  }

  private showWorth(net: number): void {
    const reason = this.change.view.hands[this.settled]?.outcome?.reason;
    if (reason) this.changeHand(this.settled, { result: { reason, net } });
  }

  private fold(hook: string, steps: readonly TraceStep<unknown>[]): void {
    const worth = (value: unknown): void => {
      if (hook === "settlement") this.showWorth(netOf(value as Settlement));
    };
    worth(steps[0]?.before);
    this.show(DEALER_MS);
    this.beats.push(
      ...foldBeats(steps, (step) => {
        worth(step.after);
        return { note: signedMoney(gainOf(step), 1e6), scene: { board: this.board } };
      }),
    );
  }
}

export function beats(change: Change<BlackjackView>): Beat<Scene>[] {
  const storyboard = new Storyboard(change);
  for (const event of blackjackEvents(change.events)) storyboard.add(event);
  const last = storyboard.beats.at(-1);
  // The last card finishes its animation in CSS, so the player's next decision need not wait for it.
  return last?.ms === CARD_MS ? storyboard.beats.with(-1, { ...last, ms: 0 }) : storyboard.beats;
}
