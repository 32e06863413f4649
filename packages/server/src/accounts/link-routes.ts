import { hash } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { NOTHING, type Route, type RouteCall } from "../http/route.ts";
import { alreadySignedUpLetter, confirmationLetter, signUpLetter } from "../mail/letters.ts";
import type { Mailer } from "../mail/mailer.ts";
import { requireOpen } from "../moderation/policy.ts";
import { accountRoute, succeeded } from "./account-route.ts";
import { WITH_STATUS } from "./answers.ts";
import { passwordField, tokenField, validEmailField } from "./fields.ts";
import { ownSession } from "./own-session.ts";
import { releaseAddress } from "./pruning.ts";

// These routes mail links and take them back. Their answers and limits are the same whether or not an address has an
// account.

const BY_ADDRESS = {
  needs: "mailer",
  rate: "mailRequestsPerHour",
  body: z.object({ email: validEmailField }),
  answer: NOTHING,
} as const;

/** Returns the mailer once it may send a kind of link to a mailbox. An outage uses up nobody's allowance. */
async function mailerFor({ mailer, rates }: RouteCall, kind: string, mailbox: string): Promise<Mailer> {
  if (!mailer) throw new Error("A route that sends mail must declare that it needs the mailer.");
  await mailer.requireReachable();
  await rates.take("linksPerHour", hash("sha256", `${kind} ${mailbox}`));
  return mailer;
}

/** Many hosts ignore dots and a `+tag` in an address, so all such spellings share one allowance. */
function mailboxOf(email: string): string {
  return email.replace(/\+.*(?=@)|\.(?=.*@)/g, "");
}

function expired(): BoxmanError {
  return new BoxmanError("LINK_EXPIRED", "That link has expired, or has been used already. Ask for a new one.");
}

/**
 * Signs up only someone who has read a mail to the address, so that nobody else learns whether it is taken, or takes
 * it. The first admin shows the set-up link's token instead, since the mail settings may still be wrong.
 */
export async function signUpByLink(
  call: RouteCall,
  email: string,
  token: string | undefined,
  signUp: () => Promise<unknown>,
): Promise<unknown> {
  const { auth, db, people, mailer, site } = call;
  if (token === undefined) {
    const message =
      "Confirm the address first: POST /api/auth/request-sign-up mails a link with the token to send here.";
    throw new BoxmanError("ADDRESS_UNCONFIRMED", message);
  }
  const confirmed = (await auth.addressTokens.addressOf(token)) === email;
  if (confirmed ? await db.user.findUnique({ where: { email } }) : !(await people.isSetupToken(token))) throw expired();
  const answer = await signUp();
  if (!succeeded(call)) return answer;
  if (confirmed) await db.user.update({ where: { email }, data: { emailVerified: true } });
  else mailer?.post(email, confirmationLetter(site.url, await auth.addressTokens.make(email)));
  return answer;
}

export const linkRoutes: readonly Route[] = [
  accountRoute("/request-sign-up", "Mails the link that signs an address up.", "anyone", {
    ...BY_ADDRESS,
    async handle(call) {
      const { db, auth, site, body } = call;
      await requireOpen(db, "signUps");
      const mailer = await mailerFor(call, "sign-up", mailboxOf(body.email));
      await releaseAddress(db, body.email);
      const invitation = signUpLetter(site.url, body.email, await auth.addressTokens.make(body.email));
      const taken = (await db.user.count({ where: { email: body.email } })) > 0;
      await mailer.send(body.email, taken ? alreadySignedUpLetter(site.url) : invitation);
    },
  }),
  accountRoute("/request-password-reset", "Mails a link for a new password, if the address has an account.", "anyone", {
    ...BY_ADDRESS,
    async handle(call) {
      // Only an account's own spelling gets mail, and another must not use up that account's allowance.
      const mailer = await mailerFor(call, "reset", call.body.email);
      mailer.later(() => call.auth.mailResetLink(call.body.email));
    },
  }),
  accountRoute("/reset-password", "Sets a new password with a mailed token. It signs nobody in.", "anyone", {
    needs: "mailer",
    body: z.object({ token: tokenField, newPassword: passwordField }),
    answer: WITH_STATUS,
  }),
  accountRoute("/send-verification-email", "Mails the link that confirms the account's address.", "player", {
    ...BY_ADDRESS,
    body: z.object({}),
    async handle(call) {
      const { email, emailVerified } = (await ownSession(call)).user;
      if (emailVerified) throw new BoxmanError("ALREADY_CONFIRMED", "Your address is confirmed already.");
      const mailer = await mailerFor(call, "confirm", mailboxOf(email));
      await mailer.send(email, confirmationLetter(call.site.url, await call.auth.addressTokens.make(email)));
    },
  }),
  // This takes the session as well as the link. With the link alone, someone could sign up with another's address and
  // have its owner confirm an account whose password that someone knows.
  accountRoute("/verify-email", "Confirms the account's address with a mailed token.", "player", {
    needs: "mailer",
    body: z.object({ token: tokenField }),
    answer: NOTHING,
    async handle(call) {
      const { id, email, emailVerified } = (await ownSession(call)).user;
      const address = await call.auth.addressTokens.addressOf(call.body.token);
      if (address !== undefined && address !== email) {
        throw new BoxmanError("NOT_YOUR_LINK", "That link is for another address than this account’s.");
      }
      if (emailVerified) throw new BoxmanError("ALREADY_CONFIRMED", "Your address is confirmed already.");
      if (address === undefined) throw expired();
      await call.db.user.update({ where: { id }, data: { emailVerified: true } });
    },
  }),
];
