import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { json } from "node:stream/consumers";
import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { Failure } from "./exit.ts";
import { serverOrigin } from "./modding/server-address.ts";
import { plain } from "./plain.ts";

export interface ServerOptions {
  readonly server: string;
  readonly key?: string;
}

interface Upload {
  readonly type: string;
  readonly bytes: Uint8Array;
}

export type Ask = <T>(path: string, answer: z.ZodType<T>, upload?: Upload) => Promise<T>;

const refusalSchema = z.object({ code: z.string(), message: z.string() });

/** This avoids `fetch`, which gives up after five minutes, because a check may wait that long behind other packs. */
function send(url: URL, key: string, upload: Upload | undefined): Promise<IncomingMessage> {
  const headers = { authorization: `Bearer ${key}`, ...(upload && { "content-type": upload.type }) };
  const { request } = url.protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    request(url, { method: upload ? "POST" : "GET", headers }, resolve)
      .on("error", reject)
      .end(upload?.bytes);
  });
}

/** Checks a server's address and an API key, and returns a function that makes one request with them. */
export function askingServer(options: ServerOptions): Ask {
  const server = serverOrigin(options.server);
  const key = options.key?.trim() ?? "";
  const page = new URL("/account", server);
  if (!/^[!-~]+$/.test(key)) {
    throw new BoxmanError("NO_API_KEY", `Make an API key at ${page}, and give it as BOXMAN_API_KEY or --key.`);
  }
  return async (path, answer, upload) => {
    const response = await send(new URL(path, server), key, upload).catch((error) => {
      throw new Failure("SERVER_UNREACHABLE", `Cannot reach ${server} (${error.code ?? error.message}).`);
    });
    const body = await json(response).catch(() => null);
    const parsed = answer.safeParse(body);
    if (parsed.success) return parsed.data;
    const refusal = refusalSchema.safeParse(body).data;
    if (!refusal)
      throw new Failure("NOT_A_REGISTRY", `${server} answered ${response.statusCode}, not as Boxman would.`);
    const refusedKey = `${server} does not know that API key. Make one at ${page}.`;
    throw new Failure(refusal.code, response.statusCode === 401 ? refusedKey : plain(refusal.message));
  };
}
