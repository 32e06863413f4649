import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { jsonDownload } from "../http/json-download.ts";
import type { Route, RouteCall } from "../http/route.ts";
import { requireOpen } from "../moderation/policy.ts";
import { accountRoute, succeeded } from "./account-route.ts";
import { apiKeySchema, USER_OR_SECOND_STEP, WITH_STATUS, WITH_SUCCESS, WITH_USER } from "./answers.ts";
import { AUTH_PATH } from "./better-auth.ts";
import { deleteAccount } from "./deletion.ts";
import { emailField, line, nameField, passwordField, tokenField, validEmailField } from "./fields.ts";
import { createWithScopes, deleteAudited, listWithScopes, scopesSchema } from "./key-scopes.ts";
import { linkRoutes, signUpByLink } from "./link-routes.ts";
import { ownSession, requireOwner } from "./own-session.ts";
import { providerRoutes } from "./provider-routes.ts";
import { releaseAddress } from "./pruning.ts";
import { requireRole } from "./roles.ts";
import { secondFactorRoutes } from "./second-factor-routes.ts";
import { writeUserData } from "./user-data.ts";

const MAX_KEYS_PER_USER = 20;

const NO_PASSWORD = { body: z.object({}), rate: "arrivalsPerMinute" } as const;

async function requireRoomForKey({ db, identify }: RouteCall): Promise<void> {
  const { id } = requireRole(await identify(), "player");
  if ((await db.apikey.count({ where: { referenceId: id } })) < MAX_KEYS_PER_USER) return;
  throw new BoxmanError("TOO_MANY_KEYS", `An account may have ${MAX_KEYS_PER_USER} API keys.`);
}

export const accountRoutes: readonly Route[] = [
  accountRoute("/sign-in/anonymous", "Becomes a guest.", "anyone", { ...NO_PASSWORD, answer: WITH_USER }),
  accountRoute("/sign-up/email", "Signs up. On a server with mail, it needs the token of a mailed link.", "anyone", {
    body: z.object({ name: nameField, email: validEmailField, password: passwordField, token: tokenField.optional() }),
    answer: WITH_USER,
    async handle(call, pass) {
      const { token, ...account } = call.body;
      await requireOpen(call.db, "signUps");
      call.names.requireAllowed(account.name);
      await releaseAddress(call.db, account.email);
      return call.mailer ? signUpByLink(call, account.email, token, () => pass(account)) : pass(account);
    },
  }),
  accountRoute("/sign-in/email", "Signs in, or asks for a code with `twoFactorRedirect` and a cookie.", "anyone", {
    body: z.object({ email: emailField, password: passwordField }),
    answer: USER_OR_SECOND_STEP,
  }),
  ...linkRoutes,
  ...providerRoutes,
  ...secondFactorRoutes,
  accountRoute("/update-user", "Renames the account.", "guest", {
    body: z.object({ name: nameField }),
    answer: WITH_STATUS,
    handle({ names, body }, pass) {
      names.requireAllowed(body.name);
      return pass();
    },
  }),
  accountRoute("/change-password", "Changes the password.", "player", {
    body: z.object({
      currentPassword: passwordField,
      newPassword: passwordField,
      revokeOtherSessions: z.boolean().optional(),
    }),
    answer: WITH_USER,
    async handle(call, pass) {
      const answer = await pass();
      const { id } = requireRole(await call.identify(), "player");
      // Links for a new password, and sign-ins that wait for a code, must not outlive the old password.
      if (succeeded(call)) await call.db.verification.deleteMany({ where: { value: id } });
      return answer;
    },
  }),
  {
    method: "GET",
    path: `${AUTH_PATH}/api-key/list`,
    summary: "Lists the account's API keys.",
    access: "player",
    answer: z.looseObject({ apiKeys: z.array(apiKeySchema) }),
    handle: async (call) => listWithScopes(call, await call.auth.answer("/api-key/list", call)),
  },
  accountRoute(
    "/api-key/create",
    `Makes one of an account's ${MAX_KEYS_PER_USER} API keys. One with scopes needs the password.`,
    "player",
    {
      body: z.object({ name: line(32).optional(), scopes: scopesSchema, password: passwordField.optional() }),
      answer: apiKeySchema.extend({ key: z.string() }),
      async handle(call, pass) {
        const { name, scopes, password } = call.body;
        // Such a key outlives the session and asks for no second factor, so finding a staff session must not be enough.
        if (scopes.length > 0) await requireOwner(await ownSession(call), password);
        await requireRoomForKey(call);
        return createWithScopes(call, scopes, () => pass({ name }));
      },
    },
  ),
  accountRoute("/api-key/delete", "Deletes an API key.", "player", {
    body: z.object({ keyId: line(64) }),
    answer: WITH_SUCCESS,
    handle: (call, pass) => deleteAudited(call, call.body.keyId, () => pass()),
  }),
  {
    method: "GET",
    path: `${AUTH_PATH}/data`,
    summary: "Downloads what the server holds about the account.",
    access: "guest",
    rate: "heavyPerMinute",
    answer: z.looseObject({ format: z.literal("boxman-account"), version: z.int(), account: z.looseObject({}) }),
    async handle(call) {
      const { user } = await ownSession(call);
      return jsonDownload(call, "boxman-account.json", writeUserData(call.db, user));
    },
  },
  accountRoute("/delete-user", "Deletes the account for good.", "guest", {
    body: z.object({ password: passwordField.optional(), confirm: z.literal(true) }),
    answer: WITH_SUCCESS,
    async handle(call) {
      const session = await ownSession(call);
      await requireOwner(session, call.body.password);
      await deleteAccount(call, session.user);
      return call.auth.answer("/sign-out", call, {});
    },
  }),
  accountRoute("/sign-out", "Signs out.", "anyone", { ...NO_PASSWORD, answer: WITH_SUCCESS }),
];
