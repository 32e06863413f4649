import { BoxmanError, isRecord } from "@boxman/engine";
import { z } from "zod";
import { REDIRECT, type Route, type RouteCall, route } from "../http/route.ts";
import { accountRoute } from "./account-route.ts";
import { WITH_URL } from "./answers.ts";
import { AUTH_PATH } from "./better-auth.ts";
import { ownSession } from "./own-session.ts";
import { PROVIDER_ID } from "./provider.ts";

const CALLBACK = `/callback/${PROVIDER_ID}`;

const pathField = z.string().regex(/^\/[!-~]{0,1000}$/, "must be a path on this server");
const parameter = z
  .string()
  .regex(/^[ -~]{0,8000}$/)
  .optional();

/** Asks better-auth for the provider's address. The browser comes back to `next`, or after a failure to `fallback`. */
function begin(path: string, call: RouteCall, next: string, fallback: string): Promise<unknown> {
  const { auth, site } = call;
  const pages = { callbackURL: site.url + next, errorCallbackURL: site.url + fallback };
  return auth.answer(path, call, { provider: PROVIDER_ID, disableRedirect: true, ...pages }, { toProvider: true });
}

/** Returns the page to send the browser to, once the provider has sent it back. */
async function finish(call: RouteCall, query: Readonly<Record<string, string | undefined>>): Promise<string> {
  const signIn = `${call.site.url}/sign-in`;
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  try {
    const answer = await call.auth.pass(`${CALLBACK}?${new URLSearchParams(given)}`, call, undefined, {
      toProvider: true,
    });
    const body: unknown = await answer.json().catch(() => null);
    const next = answer.headers.get("location") ?? `${signIn}?error=failed`;
    return isRecord(body) && body.twoFactorRedirect ? `${signIn}?${new URLSearchParams({ step: "code", next })}` : next;
  } catch (err) {
    call.log.error({ err }, "A sign-in through the provider failed");
    return `${signIn}?error=${err instanceof BoxmanError ? err.code : "failed"}`;
  }
}

export const providerRoutes: readonly Route[] = [
  accountRoute("/sign-in/social", "Gives the `url` at which a browser signs in with the provider.", "anyone", {
    needs: "provider",
    body: z.object({ next: pathField.default("/") }),
    answer: WITH_URL,
    handle(call) {
      const { next } = call.body;
      return begin("/sign-in/social", call, next, `/sign-in?${new URLSearchParams({ next })}`);
    },
  }),
  accountRoute("/link-social", "Gives the `url` at which a browser connects the account to the provider.", "player", {
    needs: "provider",
    body: z.object({}),
    answer: WITH_URL,
    handle: (call) => ownSession(call).then(() => begin("/link-social", call, "/account", "/account")),
  }),
  route({
    method: "GET",
    path: AUTH_PATH + CALLBACK,
    summary: "Takes the provider's answer, and redirects to a page.",
    access: "anyone",
    needs: "provider",
    rate: "signInsPerMinute",
    query: z.object({ code: parameter, state: parameter, iss: parameter, error: parameter }),
    answer: REDIRECT,
    handle: async (call) => new Response(null, { status: 302, headers: { location: await finish(call, call.query) } }),
  }),
];
