import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { type Route, type RouteCall, route } from "../http/route.ts";
import { AUTH_PATH } from "./auth.ts";
import { releaseAddress } from "./pruning.ts";
import { type Access, requireRole } from "./roles.ts";

// better-auth has some forty routes, and it stores their input with few checks. So only the routes and fields listed
// here are passed on to it. better-auth itself checks the length of a password.

const MAX_KEYS_PER_USER = 20;

function line(longest: number): z.ZodString {
  const rule = `must be 1 to ${longest} characters on one line`;
  return z
    .string()
    .trim()
    .regex(new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${longest}}$`, "u"), rule);
}

const name = line(64);
const password = z.string();
const credentials = z.object({ email: line(254).toLowerCase(), password });
/** better-auth makes the same check, but its message is written for programmers. */
const newEmail = credentials.shape.email.regex(z.regexes.email, "must be an address such as name@example.com");

function change<Body extends object>(
  path: string,
  summary: string,
  access: Access,
  body: z.ZodObject & z.ZodType<Body>,
  before?: (call: RouteCall, body: Body) => Promise<void>,
): Route {
  const checksNoPassword = path === "/sign-in/anonymous" || path === "/sign-out";
  return route({
    method: "POST",
    path: AUTH_PATH + path,
    summary,
    access,
    rate: checksNoPassword ? "arrivalsPerMinute" : "signInsPerMinute",
    body,
    async handle(call) {
      await before?.(call, call.body);
      return call.auth.answer(path, call, call.body);
    },
  });
}

async function requireRoomForKey({ db, identify }: RouteCall): Promise<void> {
  const { id } = requireRole(await identify(), "player");
  if ((await db.apikey.count({ where: { referenceId: id } })) < MAX_KEYS_PER_USER) return;
  throw new BoxmanError("TOO_MANY_KEYS", `An account may have ${MAX_KEYS_PER_USER} API keys.`);
}

export const accountRoutes: readonly Route[] = [
  change("/sign-in/anonymous", "Becomes a guest.", "anyone", z.object({})),
  change("/sign-up/email", "Signs up.", "anyone", credentials.extend({ name, email: newEmail }), ({ db }, { email }) =>
    releaseAddress(db, email),
  ),
  change("/sign-in/email", "Signs in.", "anyone", credentials),
  change("/update-user", "Renames the account.", "guest", z.object({ name })),
  change(
    "/change-password",
    "Changes the password.",
    "player",
    z.object({ currentPassword: password, newPassword: password, revokeOtherSessions: z.boolean().optional() }),
  ),
  {
    method: "GET",
    path: `${AUTH_PATH}/api-key/list`,
    summary: "Lists the account's API keys.",
    access: "player",
    handle: (call) => call.auth.answer("/api-key/list", call),
  },
  change("/api-key/create", "Makes an API key.", "player", z.object({ name: line(32).optional() }), requireRoomForKey),
  change("/api-key/delete", "Deletes an API key.", "player", z.object({ keyId: line(64) })),
  change("/sign-out", "Signs out.", "anyone", z.object({})),
];
