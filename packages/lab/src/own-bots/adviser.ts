import { type Action, sameJson } from "@boxman/engine";
import type { Bot, BotSeat, BotStart, SeatedBot } from "@boxman/engine/kit";
import { legalAction } from "./legal.ts";

/**
 * Gives a built-in bot's advice to a user's bot, over one run. A built-in bot expects to be obeyed, so once it has been
 * overruled its advice is checked, and it is seated again if it has lost track of the table.
 */
export class Adviser {
  private readonly bot: Bot;
  private seated: SeatedBot<unknown> | undefined;
  private plan: BotStart<unknown>["plan"];
  /** This is the advice for the decision in hand, if it has been asked for. */
  private advice: Action | undefined;
  private isOverruled = false;

  constructor(bot: Bot) {
    this.bot = bot;
  }

  /** Makes the bot sit down afresh for its next advice, as it does at the start of each stage. */
  stand(): void {
    this.plan = this.seated?.plan?.() ?? this.plan;
    this.seated = undefined;
  }

  advise(start: BotStart<unknown>, seat: BotSeat<unknown>): Action {
    if (this.advice) return this.advice;
    if (this.seated && this.isOverruled) {
      this.advice = this.adviceIfLegal(this.seated, seat);
      if (this.advice) return this.advice;
      this.stand();
    }
    if (!this.seated) {
      this.seated = this.bot.sit({ ...start, plan: this.plan });
      this.isOverruled = false;
    }
    this.advice = this.seated.next(seat);
    return this.advice;
  }

  /** Tells the adviser what was really done. */
  note(action: Action): void {
    this.isOverruled ||= !sameJson(action, this.advice);
    this.advice = undefined;
  }

  private adviceIfLegal(seated: SeatedBot<unknown>, seat: BotSeat<unknown>): Action | undefined {
    try {
      const advice = seated.next(seat);
      return advice.type !== "LEAVE_TABLE" && legalAction(seat, advice.type, advice) ? advice : undefined;
    } catch {
      // It took a table for granted that no longer is. A real fault is thrown again once it has been seated afresh.
      return undefined;
    }
  }
}
