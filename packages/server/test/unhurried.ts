import type { Place } from "./place.ts";
import { publish } from "./play.ts";
import { TestServer } from "./test-server.ts";

/** Starts new data off with tables that wait ten minutes for a player, so that no timeout falls into a slow test. */
export async function makeUnhurried(place: Place): Promise<void> {
  const server = await TestServer.start({ place });
  await publish(server.services, { "craps.pace.betSeconds": 600 }).finally(() => server.stop());
}
