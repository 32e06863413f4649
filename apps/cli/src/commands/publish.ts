import { z } from "zod";
import { askingServer, type ServerOptions } from "../ask-server.ts";
import { archiveOf } from "../modding/archive-of.ts";
import { plain } from "../plain.ts";

const answerSchema = z.object({ name: z.string(), version: z.string(), hash: z.string(), url: z.string() });

export async function publish(folder: string, options: ServerOptions & { json?: boolean }): Promise<void> {
  const ask = askingServer(options);
  const { archive } = await archiveOf(folder);
  const answer = await ask("/api/packs", answerSchema, { type: "application/gzip", bytes: archive });
  const { name, version, url } = answer;
  const told = `Published ${name} ${version}: ${url}\nAnyone can try it there. A designer can add it to public tables.`;
  console.log(options.json ? JSON.stringify({ ok: true, ...answer }) : plain(told));
}
