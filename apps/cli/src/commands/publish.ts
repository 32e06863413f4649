import { BoxmanError } from "@boxman/engine";
import { writeArchive } from "@boxman/packs/archive";
import { z } from "zod";
import { Failure } from "../exit.ts";
import { manifestOf, orFailure, readPack } from "../modding/read-pack.ts";
import { plain } from "../modding/report.ts";

const answerSchema = z.union([
  z.object({ name: z.string(), version: z.string(), hash: z.string(), url: z.string() }),
  z.object({ code: z.string(), message: z.string() }),
]);

export async function publish(
  folder: string,
  options: { server: string; key?: string; json?: boolean },
): Promise<void> {
  const { server, key = "" } = options;
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new BoxmanError("INVALID_SERVER", `--server takes an address such as https://example.com, not "${server}".`);
  }
  if (!/^[!-~]+$/.test(key.trim())) {
    const page = new URL("/account", server);
    throw new BoxmanError("NO_API_KEY", `Make an API key at ${page}, and give it as BOXMAN_API_KEY or --key.`);
  }
  const source = readPack(folder);
  manifestOf(source);
  const body = orFailure(() => writeArchive(source));
  const response = await fetch(new URL("/api/packs", server), {
    method: "POST",
    headers: { authorization: `Bearer ${key.trim()}`, "content-type": "application/gzip" },
    body: new Uint8Array(body),
    redirect: "manual",
  }).catch(({ cause }) => {
    throw new Failure("SERVER_UNREACHABLE", `Cannot reach ${server} (${cause?.code ?? cause?.message}).`);
  });
  const answer = answerSchema.safeParse(await response.json().catch(() => null)).data;
  if (!answer) throw new Failure("NOT_A_REGISTRY", `${server} answered ${response.status}, not as Boxman would.`);
  if ("code" in answer) {
    const refusedKey = `${server} does not know that API key. Make one at ${new URL("/account", server)}.`;
    throw new Failure(answer.code, response.status === 401 ? refusedKey : plain(answer.message));
  }
  const { name, version, url } = answer;
  const told = `Published ${name} ${version}: ${url}\nAnyone can try it there. A designer can add it to public tables.`;
  console.log(options.json ? JSON.stringify({ ok: true, ...answer }) : plain(told));
}
