import type { ServerResponse } from "node:http";

/**
 * Closes the connection if the client stops reading its answer for this long, so that the answer does not stay in
 * memory. The time that the server takes before it answers does not count: checking a pack can take minutes.
 */
export function dropIfUnread(response: ServerResponse, milliseconds: number): void {
  // With a listener here, Node leaves the socket open. The next write starts the timer again.
  response.setTimeout(milliseconds, () => {
    if (response.headersSent) response.destroy();
  });
}
