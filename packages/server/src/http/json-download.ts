import type { RouteCall } from "./route.ts";

/** Answers with a JSON file that is written piece by piece as the client reads it. */
export function jsonDownload({ log, response }: RouteCall, name: string, pieces: AsyncIterable<string>): Response {
  async function* bytes(): AsyncGenerator<Buffer> {
    try {
      for await (const text of pieces) yield Buffer.from(text);
    } catch (err) {
      // Cut the connection, so that the client does not take part of a file for the whole.
      log.error({ err }, "A download was cut short");
      response.destroy();
    }
  }
  response.setHeader("content-disposition", `attachment; filename="${name}"`);
  // Node's `Response` takes a generator. The web app compiles this file with a browser's types, which do not.
  const body = bytes() as unknown as ReadableStream;
  return new Response(body, { headers: { "content-type": "application/json; charset=utf-8" } });
}
