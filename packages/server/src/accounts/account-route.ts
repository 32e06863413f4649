import { isRecord } from "@boxman/engine";
import type { z } from "zod";
import { type Route, type RouteCall, route } from "../http/route.ts";
import { AUTH_PATH } from "./better-auth.ts";
import type { Access } from "./roles.ts";

// better-auth has some forty routes, and it stores their input with few checks. So only the routes and fields that are
// declared with `accountRoute` are passed on to it.

interface AccountRoute<Body> extends Pick<Route, "needs" | "rate" | "answer"> {
  readonly body: z.ZodObject & z.ZodType<Body>;
  /** Answers the request. By default it is passed on, as `pass` does. */
  handle?(call: RouteCall<unknown, unknown, Body>, pass: (body?: object) => Promise<unknown>): Promise<unknown>;
}

/** Plain words for the refusals of better-auth whose own are written for programmers. */
const REWORDED: Readonly<Record<string, string>> = {
  INVALID_TOKEN: "That link has expired, or has been used already. Ask for a new one.",
  INVALID_CODE: "That code is wrong. Check the time on the device that made it.",
  INVALID_BACKUP_CODE: "That recovery code is wrong, or has been used already.",
  INVALID_TWO_FACTOR_COOKIE: "This sign-in has expired. Sign in again.",
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: "That was too many wrong codes. Sign in again.",
  ACCOUNT_TEMPORARILY_LOCKED: "There have been too many wrong codes. Try again in 15 minutes.",
};

/** Declares a POST under `/api/auth`. Unless it names another rate, it counts as an attempt to sign in. */
export function accountRoute<Body extends object>(
  path: string,
  summary: string,
  access: Access,
  { handle = (_call, pass) => pass(), rate = "signInsPerMinute", ...rest }: AccountRoute<Body>,
): Route {
  return route({
    ...rest,
    method: "POST",
    path: AUTH_PATH + path,
    summary,
    access,
    rate,
    async handle(call) {
      const answer = await handle(call, (body = call.body) => call.auth.answer(path, call, body));
      const message = call.response.statusCode >= 400 && isRecord(answer) && REWORDED[String(answer.code)];
      return message ? { ...answer, message } : answer;
    },
  });
}

/** Says whether better-auth did what the request that was passed on to it asked. */
export function succeeded({ response }: Pick<RouteCall, "response">): boolean {
  return response.statusCode === 200;
}
