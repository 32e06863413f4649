import { isRecord } from "@boxman/engine";
import { createEmailVerificationToken } from "better-auth/api";
import { verifyJWT } from "better-auth/crypto";
import { LINK_SECONDS } from "../mail/letters.ts";

/** Makes and checks the signed tokens that show that someone has read a mail to an address. Nothing is stored for one. */
export class AddressTokens {
  private readonly secret: string;

  constructor(secret: string) {
    this.secret = secret;
  }

  make(email: string, seconds = LINK_SECONDS): Promise<string> {
    return createEmailVerificationToken(this.secret, email, undefined, seconds);
  }

  /** Returns the address that a token was sent to, or undefined if the token is wrong or has expired. */
  async addressOf(token: string): Promise<string | undefined> {
    const claims = await verifyJWT<unknown>(token, this.secret);
    return isRecord(claims) && typeof claims.email === "string" ? claims.email : undefined;
  }
}
