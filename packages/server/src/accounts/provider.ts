import { BoxmanError } from "@boxman/engine";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { withDeadline } from "../deadline.ts";
import type { Limits } from "../limits.ts";
import type { ProviderSettings } from "../settings.ts";
import { type BetterAuth, type BetterAuthNeeds, createBetterAuth } from "./better-auth.ts";
import { nameField, validEmailField } from "./fields.ts";

export const PROVIDER_ID = "oidc";

/**
 * Answers the requests that involve the OpenID Connect provider. It has a better-auth of its own, because the plugin
 * reads the provider's configuration as it starts, with no time limit, and every other sign-in would wait for that.
 */
export class Provider {
  private readonly settings: ProviderSettings;
  private readonly needs: BetterAuthNeeds;
  private readonly limits: Limits;
  private auth: BetterAuth | undefined;

  constructor(settings: ProviderSettings, needs: BetterAuthNeeds, limits: Limits) {
    this.settings = settings;
    this.needs = needs;
    this.limits = limits;
  }

  async handler(request: Request): Promise<Response> {
    this.auth ??= this.start();
    const { auth } = this;
    const answer = await withDeadline(auth.handler(request), this.limits.remoteSeconds, () => this.failed(auth));
    // better-auth knows no such provider if it could not read the configuration.
    if (answer.status === 404) throw this.failed(auth);
    return answer;
  }

  /** Has the next request start afresh, and returns the refusal for this one. */
  private failed(auth: BetterAuth): BoxmanError {
    if (this.auth === auth) this.auth = undefined;
    return new BoxmanError("PROVIDER_UNAVAILABLE", `This server cannot reach ${this.settings.name}. Try again later.`);
  }

  private start(): BetterAuth {
    const { issuer, clientId, clientSecret } = this.settings;
    const plugin = genericOAuth({
      config: [
        {
          providerId: PROVIDER_ID,
          discoveryUrl: `${issuer}/.well-known/openid-configuration`,
          clientId,
          clientSecret,
          authentication: clientSecret ? "basic" : undefined,
          scopes: ["openid", "email", "profile"],
          requireIdTokenVerification: true,
          // A subject is unique only at its issuer. Without this, a change of provider would hand accounts to strangers.
          accountSubject: ({ profile }) => (profile.sub ? `${issuer}#${profile.sub}` : ""),
          mapProfileToUser: (profile) => ({
            name: nameField.safeParse(profile.name ?? profile.preferred_username).data ?? "Player",
            // Drop an address that the provider itself doubts, or anyone could learn whether it has an account here.
            email:
              String(profile.email_verified) === "false" ? "" : (validEmailField.safeParse(profile.email).data ?? ""),
            image: undefined,
          }),
        },
      ],
    });
    return createBetterAuth(this.needs, [plugin]);
  }
}
