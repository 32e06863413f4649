import { once } from "node:events";
import { createServer, get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { dropIfUnread } from "./unread-answer.ts";

/** Makes a request, and gives its two ends once the server has let the time limit pass without answering. */
async function overdueRequest() {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const request = get({ host: "127.0.0.1", port: server.address().port });
  const [, response] = await once(server, "request");
  dropIfUnread(response, 200);
  await once(response, "timeout");
  return { request, response };
}

it("an answer that the server is slow to make still arrives", async () => {
  const { request, response } = await overdueRequest();
  response.end("checked");
  const [answer] = await once(request, "response");
  expect(await text(answer)).toBe("checked");
});

it("an answer that the client does not read is dropped", async () => {
  const { request, response } = await overdueRequest();
  const closed = once(response, "close");
  response.end(Buffer.alloc(64 * 2 ** 20));
  const [answer] = await once(request, "response");
  await closed;
  await expect(text(answer)).rejects.toThrow("aborted");
});
