import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { BoxmanError, isRecord } from "@boxman/engine";
import type { Transporter } from "nodemailer";
import type { Database } from "../database/store.ts";
import { withDeadline } from "../deadline.ts";
import type { Limits } from "../limits.ts";
import type { Logger } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import type { MailSettings } from "../settings.ts";
import type { Letter } from "./letters.ts";
import { type AddressedLetter, Outbox } from "./outbox.ts";
import { openTransport } from "./transport.ts";

/** After the mail server has been tried, the outcome stands for this long. */
const CHECK_LASTS_MS = 2_000;
/** How soon a letter is found that waits to be tried again, or that another process has left. */
const POLL_MS = 2_000;
const LONGEST_DELAY_MS = 200;
const STOP_SECONDS = 2;

interface MailerNeeds {
  readonly db: Database;
  readonly secret: string;
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** Hands mail to the server at `BOXMAN_SMTP_URL`. */
export class Mailer {
  private readonly transport: Transporter;
  private readonly from: string;
  private readonly needs: MailerNeeds;
  private readonly waiting = new Set<Promise<void>>();
  private readonly outbox: Outbox;
  private readonly poll: NodeJS.Timeout;
  private stopped = false;
  private check: Promise<unknown> | undefined;

  private constructor(transport: Transporter, from: string, needs: MailerNeeds) {
    this.transport = transport;
    this.from = from;
    this.needs = needs;
    this.outbox = new Outbox(needs.db, needs.secret);
    this.poll = setInterval(() => {
      if (this.waiting.size === 0) this.inBackground(() => this.sendDue());
    }, POLL_MS);
  }

  static async open({ url, from }: MailSettings, siteUrl: string, needs: MailerNeeds): Promise<Mailer> {
    return new Mailer(await openTransport(url), from ?? `Boxman <boxman@${new URL(siteUrl).hostname}>`, needs);
  }

  /** Throws unless the mail server takes connections. This tells of an outage without saying anything about an address. */
  async requireReachable(): Promise<void> {
    this.check ??= this.attempt(this.transport.verify()).finally(() => {
      setTimeout(() => (this.check = undefined), CHECK_LASTS_MS).unref();
    });
    await this.check;
  }

  /** Resolves once the mail server has taken the letter. */
  async send(to: string, letter: Letter): Promise<void> {
    await this.attempt(this.deliver({ ...letter, to }));
  }

  /** Sends a letter in the background, and tries again unless the mail server has refused it for good. */
  post(to: string, letter: Letter): void {
    this.inBackground(() => this.outbox.add({ ...letter, to }).then(() => this.sendDue()));
  }

  /** Starts work that leads to mail after a random delay, so that the time that a request takes says nothing about it. */
  later(work: () => Promise<unknown>): void {
    this.inBackground(() => sleep(randomInt(LONGEST_DELAY_MS)).then(work));
  }

  /** Resolves once nothing is left in the background. */
  async settled(): Promise<void> {
    while (this.waiting.size > 0) await Promise.all(this.waiting);
  }

  /** Gives the letters in hand a moment to leave. The rest stay in the outbox. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.poll);
    await withDeadline(this.settled(), STOP_SECONDS, mailUnavailable).catch((err) => this.noteFailure(err));
  }

  private inBackground(work: () => Promise<unknown>): void {
    const done = work()
      .catch((err) => this.noteFailure(err))
      .then(() => {
        this.waiting.delete(done);
      });
    this.waiting.add(done);
  }

  private async sendDue(): Promise<void> {
    const send = (letter: AddressedLetter): Promise<boolean> =>
      this.deliver(letter).then(
        () => true,
        (err) => {
          this.noteFailure(err);
          return isPermanent(err);
        },
      );
    while (!this.stopped && (await this.outbox.sendNext(send)));
  }

  private async deliver({ to: address, subject, text }: AddressedLetter): Promise<void> {
    const headers = { "Auto-Submitted": "auto-generated" };
    // An address is given as an object, because nodemailer would read a string as a list.
    await this.transport.sendMail({ from: this.from, to: { name: "", address }, subject, text, headers });
    this.needs.metrics.mails.inc();
  }

  /** Waits for an exchange with the mail server on behalf of a request, and turns its failure into a refusal. */
  private async attempt(exchange: Promise<unknown>): Promise<void> {
    const late = (): Error => new Error("The mail server did not answer in time.");
    try {
      await withDeadline(exchange, this.needs.limits.remoteSeconds, late);
    } catch (err) {
      if (isPermanent(err) && isRecord(err) && err.command === "RCPT TO") {
        throw new BoxmanError("ADDRESS_REFUSED", "The mail server refused that address. Check how it is spelt.");
      }
      this.noteFailure(err);
      throw mailUnavailable();
    }
  }

  private noteFailure(err: unknown): void {
    this.needs.metrics.mailFailures.inc();
    this.needs.log.warn({ err }, "Could not send mail");
  }
}

function mailUnavailable(): BoxmanError {
  return new BoxmanError("MAIL_UNAVAILABLE", "This server cannot send mail just now. Try again later.");
}

/** SMTP's codes from 500 up say that trying again will not help. */
function isPermanent(error: unknown): boolean {
  return isRecord(error) && Number(error.responseCode) >= 500;
}
