import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { json } from "node:stream/consumers";
import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { Failure } from "../exit.ts";
import { archiveOf } from "../modding/archive-of.ts";
import { serverOrigin } from "../modding/server-address.ts";
import { plain } from "../plain.ts";

const answerSchema = z.union([
  z.object({ name: z.string(), version: z.string(), hash: z.string(), url: z.string() }),
  z.object({ code: z.string(), message: z.string() }),
]);

/** This avoids `fetch`, which gives up after five minutes, because a check may wait that long behind other packs. */
function upload(url: URL, key: string, archive: Buffer): Promise<IncomingMessage> {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/gzip" };
  const { request } = url.protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", headers }, resolve).on("error", reject).end(archive);
  });
}

export async function publish(
  folder: string,
  options: { server: string; key?: string; json?: boolean },
): Promise<void> {
  const { key = "" } = options;
  const server = serverOrigin(options.server);
  if (!/^[!-~]+$/.test(key.trim())) {
    const page = new URL("/account", server);
    throw new BoxmanError("NO_API_KEY", `Make an API key at ${page}, and give it as BOXMAN_API_KEY or --key.`);
  }
  const { archive } = await archiveOf(folder);
  const response = await upload(new URL("/api/packs", server), key.trim(), archive).catch((error) => {
    throw new Failure("SERVER_UNREACHABLE", `Cannot reach ${server} (${error.code ?? error.message}).`);
  });
  const answer = answerSchema.safeParse(await json(response).catch(() => null)).data;
  if (!answer) throw new Failure("NOT_A_REGISTRY", `${server} answered ${response.statusCode}, not as Boxman would.`);
  if ("code" in answer) {
    const refusedKey = `${server} does not know that API key. Make one at ${new URL("/account", server)}.`;
    throw new Failure(answer.code, response.statusCode === 401 ? refusedKey : plain(answer.message));
  }
  const { name, version, url } = answer;
  const told = `Published ${name} ${version}: ${url}\nAnyone can try it there. A designer can add it to public tables.`;
  console.log(options.json ? JSON.stringify({ ok: true, ...answer }) : plain(told));
}
