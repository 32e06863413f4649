import type { Action } from "@boxman/engine";
import type { Frame } from "@boxman/server";
import type { Site } from "./harness.ts";

export const PLAYER = "Ann";

/** A table opened over REST, for a test to play from outside while a page watches from the same seat. */
export async function restTable(site: Site, request: object): Promise<RestTable> {
  async function call<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${site.url}/api/rooms${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${JSON.stringify(body)} was answered with ${await response.text()}`);
    return response.json() as Promise<Answer>;
  }
  const { id, token } = await call<{ id: string; token: string }>("", undefined, { player: PLAYER, ...request });
  return {
    path: `/table/${id}#token=${token}`,
    frame: () => call(`/${id}`, token),
    act: (action) => call(`/${id}/actions`, token, action),
  };
}

export interface RestTable {
  readonly path: string;
  frame(): Promise<Frame>;
  act(action: Action): Promise<Frame>;
}
