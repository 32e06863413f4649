import type { IncomingMessage } from "node:http";
import { BoxmanError, isRecord } from "@boxman/engine";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

/** Reads a body, and refuses as soon as it is too long. The rest is dropped, so that the client can read the refusal. */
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

/** Reads a JSON object whatever the content type, since `curl -d` names another. An empty body counts as `{}`. */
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
