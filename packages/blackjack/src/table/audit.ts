import type { Auditor, Books, GameEvent } from "@boxman/engine";
import type { BlackjackFact } from "../events.ts";
import { netOf, type Settlement } from "../round/settlement.ts";
import type { BlackjackTurn } from "../state.ts";

/** Checks that each round settles what was staked in it, and that each settlement and position is posted. */
export function auditor(books: Books): Auditor {
  let player = "";
  /** `staked` is the round's stakes that are not settled yet, and `net` is the sum of its settlements so far. */
  let staked = 0;
  let net = 0;
  /** This is the amount that the current step has bet, borrowed or invested. */
  let opened = 0;
  /** Maps each open position's product to the cause under which its principal was posted. */
  const sides = new Map<string, string>();

  function settle(settlement: Settlement, subject: string): void {
    books.claim("return", subject, settlement.returned);
    books.claim("payout", subject, settlement.payout);
    staked -= settlement.stake;
    net += netOf(settlement);
  }

  function read(event: BlackjackFact): void {
    switch (event.type) {
      case "POSTING":
        player = event.player;
        if (event.cause === "stake") staked -= event.amount;
        if (event.cause === "loan" || event.cause === "investment") sides.set(event.subject, event.cause);
        break;
      case "ROUND_STARTED":
        opened = event.stake;
        break;
      case "HAND_SETTLED":
      case "INSURANCE_SETTLED":
        settle(event, event.type === "HAND_SETTLED" ? "hand" : "insurance");
        break;
      case "ROUND_ENDED":
        books.expect("the stake that the round left unsettled", staked, 0);
        books.expect("the round's result", event.net, net);
        books.expect("the bankroll", event.bankroll, books.balance(player));
        net = 0;
        break;
      case "POSITION_OPENED":
        opened = event.principal;
        books.claim(sides.get(event.product) ?? "", event.product, -returnOf(event));
        break;
      case "POSITION_CLOSED":
        books.claim(event.how, event.product, returnOf(event) + event.profit);
        break;
      case "STAGE_CLEARED":
        books.claim("stage", "", event.reward);
        break;
      case "GOAL_REACHED":
        books.claim("goal", event.goal, event.reward);
        break;
    }
  }

  /** Returns what closing a position at cost adds to the bankroll, which is negative for a loan. */
  function returnOf({ product, principal }: { product: string; principal: number }): number {
    return sides.get(product) === "loan" ? -principal : principal;
  }

  return {
    causes: ["return", "payout", "loan", "investment", "matured", "withdrawn", "repaid", "goal", "stage"],
    event: (event) => read(event as BlackjackFact),
    action({ type, amount }) {
      if (type === "DEAL" || type === "OPEN_POSITION") books.expect("the amount", Number(amount), opened);
      if (type === "DEAL") books.claim("stake", "hand", -opened);
    },
  };
}

/** If today's rules deal more or fewer cards than a logged step did, this moves the shoe to where the log left it. */
export function followLog({ state }: BlackjackTurn, logged: readonly GameEvent[], played: readonly GameEvent[]): void {
  const dealt = (events: readonly GameEvent[]): number => events.filter(({ type }) => type === "CARD").length;
  if ([...logged, ...played].some(({ type }) => type === "SHUFFLED")) return;
  state.shoe = { ...state.shoe, next: state.shoe.next + dealt(logged) - dealt(played) };
}
