import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "../../packages/server/test/cluster.ts";
import { installPeer } from "../install-peer.ts";
import type { PlayMove } from "./craps-table.ts";

const GAME = fileURLToPath(new URL("peer-game.cjs", import.meta.url));

interface PeerClient {
  readonly moves: { bet(amount: number): void; roll(): void };
  start(): void;
  stop(): void;
  getState(): { readonly _stateID: number } | null;
  subscribe(listener: () => void): () => void;
}

export interface Peer {
  table(id: string): Promise<PlayMove>;
  cpuSeconds(): Promise<number>;
  stop(): void;
}

/** boardgame.io with its default store, which is memory, installed into a temporary folder. */
export async function startPeer(): Promise<Peer> {
  const folder = installPeer();
  const port = await freePort();
  // It has no setting for the address that it listens on, and would take every one.
  const program = `
    const { app, run } = require("boardgame.io/server").Server({ games: [require(${JSON.stringify(GAME)})], origins: [] });
    const listen = app.listen.bind(app);
    app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
    process.on("message", () => process.send(process.cpuUsage()));
    run(${port}).then(() => process.send("ready"));`;
  const server = spawn(process.execPath, ["-e", program], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  await once(server, "message");

  const require = createRequire(join(folder, "index.js"));
  const { Client } = require("boardgame.io/client") as { Client(options: object): PeerClient };
  const { SocketIO } = require("boardgame.io/multiplayer") as { SocketIO(options: object): unknown };
  const clients: PeerClient[] = [];
  return {
    async table(matchID) {
      const seat = async (playerID: string): Promise<PeerClient> => {
        const multiplayer = SocketIO({
          server: `127.0.0.1:${port}`,
          socketOpts: { transports: ["websocket"], forceNew: true },
        });
        const client = Client({ game: require(GAME), numPlayers: 2, matchID, playerID, multiplayer, debug: false });
        clients.push(client);
        client.start();
        await reach(client, 0);
        return client;
      };
      const [shooter, other] = [await seat("0"), await seat("1")];
      let played = 0;
      return async () => {
        const step = played % 3;
        const client = step === 1 ? other : shooter;
        await reach(client, played);
        if (step === 2) client.moves.roll();
        else client.moves.bet(5);
        await reach(client, ++played);
      };
    },
    cpuSeconds: () => cpuSecondsOf(server),
    stop() {
      for (const client of clients) client.stop();
      server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Asks a child that answers every message with `process.cpuUsage()`. */
export async function cpuSecondsOf(child: ChildProcess): Promise<number> {
  child.send("cpu");
  const [{ user, system }] = await once(child, "message");
  return (user + system) / 1e6;
}

async function reach(client: PeerClient, stateId: number): Promise<void> {
  const there = (): boolean => (client.getState()?._stateID ?? -1) >= stateId;
  if (there()) return;
  let unsubscribe = (): void => {};
  await new Promise<void>((resolve) => {
    unsubscribe = client.subscribe(() => there() && resolve());
  });
  unsubscribe();
}
