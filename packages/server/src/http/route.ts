import type { IncomingMessage, ServerResponse } from "node:http";
import { BoxmanError, isRecord } from "@boxman/engine";
import type { Caller } from "../accounts/caller.ts";
import type { Access } from "../accounts/roles.ts";
import type { Services } from "../context.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

export interface RouteCall extends Services, Caller {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** The path's `:name` parts, decoded. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

/** A REST route. It refuses by throwing a `BoxmanError`, or a failed parse. */
export interface Route {
  readonly method: "GET" | "POST" | "PUT" | "DELETE";
  readonly path: string;
  readonly access: Access;
  /** What it returns is sent as JSON, unless it has answered on `response` itself. */
  handle(call: RouteCall): Promise<unknown>;
}

/** The route for a request, with its parameters. */
export function routeFinder(routes: readonly Route[]): (method: string, path: string) => [Route, RouteCall["params"]] {
  const patterns = routes.map((route) => ({
    route,
    pattern: new RegExp(`^${route.path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`),
  }));
  return (method, path) => {
    const fitting = patterns.filter(({ pattern }) => pattern.test(path));
    const found = fitting.find(({ route }) => route.method === (method === "HEAD" ? "GET" : method));
    if (found) {
      const parts = Object.entries(found.pattern.exec(path)?.groups ?? {});
      return [found.route, Object.fromEntries(parts.map(([name, part]) => [name, decode(part)]))];
    }
    if (fitting.length === 0) throw new BoxmanError("NOT_FOUND", "There is no such route.");
    throw new BoxmanError(
      "METHOD_NOT_ALLOWED",
      `That route takes ${fitting.map(({ route }) => route.method).join(" or ")}.`,
    );
  };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new BoxmanError("INVALID_REQUEST", "The path is not properly encoded.");
  }
}

/** Refuses as soon as a body is too long. The rest is read and dropped, so that the client can read the refusal. */
export function readBody(request: IncomingMessage, limit = MAX_MESSAGE_BYTES): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer): void => {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= limit) return;
      chunks = [];
      request.off("data", keep);
      reject(new BoxmanError("BODY_TOO_LARGE", `This request's body may be at most ${limit / 1024} KiB.`));
    };
    request.on("data", keep);
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new BoxmanError("INVALID_REQUEST", "The request was cut short.")));
  });
}

/** An empty body counts as an empty object. */
export async function readJson(request: IncomingMessage): Promise<Readonly<Record<string, unknown>>> {
  const text = new TextDecoder().decode(await readBody(request));
  let body: unknown;
  try {
    body = JSON.parse(text || "{}");
  } catch (error) {
    throw new BoxmanError("INVALID_JSON", `The body is not JSON: ${(error as Error).message}.`);
  }
  if (isRecord(body) && !Array.isArray(body)) return body;
  throw new BoxmanError("INVALID_REQUEST", "The body must be a JSON object.");
}

export function bearerToken({ headers }: IncomingMessage): string | undefined {
  return headers.authorization?.replace(/^Bearer\s+/i, "");
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.statusCode = status;
  response.setHeader("content-type", "application/json; charset=utf-8");
  response.end(JSON.stringify(body ?? {}));
}
