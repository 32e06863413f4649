import type { IncomingMessage } from "node:http";
import { BoxmanError, isRecord } from "@boxman/engine";
import { MAX_CALL_BYTES, MAX_CALL_DEPTH, MAX_CALL_VALUES, MAX_MESSAGE_BYTES } from "../limits.ts";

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
      reject(tooLarge(`be at most ${limit / 1024} KiB`));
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

/** Reads the body of a tRPC call, and refuses one that would be slow to parse. */
export async function readCall(request: IncomingMessage): Promise<Buffer> {
  const bytes = await readBody(request, MAX_CALL_BYTES);
  // tRPC would also parse a form, which no procedure takes.
  if (!request.headers["content-type"]?.startsWith("application/json")) {
    throw new BoxmanError("INVALID_REQUEST", "A tRPC body must be application/json.");
  }
  let depth = 0;
  let values = 0;
  let inString = false;
  // No byte of a longer UTF-8 character is ASCII, so the bytes need no decoding.
  for (let at = 0; at < bytes.length; at++) {
    const character = String.fromCharCode(bytes[at] as number);
    if (character === '"') inString = !inString;
    else if (character === "\\") at++;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{" || character === ",") {
      if (character !== "," && ++depth > MAX_CALL_DEPTH) throw tooLarge(`be nested at most ${MAX_CALL_DEPTH} deep`);
      if (++values > MAX_CALL_VALUES) throw tooLarge(`hold at most ${MAX_CALL_VALUES} values`);
    }
  }
  return bytes;
}

function tooLarge(rule: string): BoxmanError {
  return new BoxmanError("BODY_TOO_LARGE", `This request's body may ${rule}.`);
}
