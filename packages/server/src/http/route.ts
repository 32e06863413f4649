import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import type { Caller } from "../accounts/caller.ts";
import type { Access } from "../accounts/roles.ts";
import type { Services } from "../context.ts";
import type { Rate } from "../rate-limits.ts";

export interface RouteCall<Params = unknown, Query = unknown, Body = unknown> extends Services, Caller {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  /** The token of the `Authorization` header. */
  readonly token: string | undefined;
}

/** The answer of a route that has nothing to say but that it worked. */
export const NOTHING = z.object({});
/** The answer of a route that sends a browser to another address. */
export const REDIRECT = "a redirect";

/** A REST route. Its schemas check each request, and describe the route in `/api/openapi.json` and in docs/api.md. */
export interface Route<Params = unknown, Query = unknown, Body = unknown> {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly summary: string;
  readonly access: Access;
  /** The route exists only on a server that has been given this. */
  readonly needs?: "mailer" | "provider";
  /** Whether the route takes a seat's token. */
  readonly seatToken?: "required" | "optional";
  /** A rate limit that each request counts against, besides the one on all requests. */
  readonly rate?: Exclude<Rate, "requestsPerMinute">;
  readonly params?: z.ZodObject & z.ZodType<Params>;
  readonly query?: z.ZodObject & z.ZodType<Query>;
  /** The JSON body. The `Idempotency-Key` header can stand for its `idempotencyKey` field. */
  readonly body?: z.ZodObject & z.ZodType<Body>;
  /** The media type of a body that the route reads itself. */
  readonly upload?: string;
  /** The schema of a JSON answer, or the media type of any other. */
  readonly answer: z.ZodType | string;
  /** Returns a `Response`, or a value to send as JSON. It refuses by throwing a `BoxmanError`. */
  handle(call: RouteCall<Params, Query, Body>): Promise<unknown>;
}

/** Types a route's handler from its schemas. */
export function route<Params, Query, Body>(definition: Route<Params, Query, Body>): Route {
  return definition;
}
