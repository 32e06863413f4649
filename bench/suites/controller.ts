import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { installPeer } from "../install-peer.ts";
import { cpuSeconds, type Measure, median } from "../suite.ts";

interface PeerInternals {
  InitializeGame(options: object): object;
  CreateGameReducer(options: object): (state: object, action: object) => object;
}

function peerMoves(folder: string): (moves: number) => void {
  Object.assign(process.env, { NODE_ENV: "production" });
  const game = createRequire(import.meta.url)("../hosting/peer-game.cjs");
  const { InitializeGame, CreateGameReducer } = createRequire(join(folder, "index.js"))(
    "boardgame.io/internal",
  ) as PeerInternals;
  const reducer = CreateGameReducer({ game });
  return (moves) => {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let played = 0; played < moves; played++) {
      const move = played % 3 === 0 ? { type: "bet", args: [5] } : { type: "roll", args: [] };
      state = reducer(state, { type: "MAKE_MOVE", payload: { ...move, playerID: "0" } });
    }
    if ((state as { _stateID: number })._stateID !== moves) throw new Error("boardgame.io refused a move.");
  };
}

export const measure: Measure = async () => {
  const folder = installPeer();
  try {
    // Bundled as the command is, since the loader that runs this file adds work to every closure.
    const outfile = join(folder, "moves.mjs");
    const entryPoints = [fileURLToPath(new URL("../controller-moves.ts", import.meta.url))];
    await build({ entryPoints, outfile, bundle: true, format: "esm", platform: "node" });
    const { playMoves } = (await import(pathToFileURL(outfile).href)) as typeof import("../controller-moves.ts");
    const playPeer = peerMoves(folder);
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < 7; round++) {
      ours.push(500_000 / (await cpuSeconds(() => playMoves(500_000))));
      theirs.push(30_000 / (await cpuSeconds(() => playPeer(30_000))));
    }
    return [
      { name: "Moves through the controller", value: median(ours), unit: "a second" },
      { name: "Moves through boardgame.io's reducer", value: median(theirs), unit: "a second" },
      { name: "Boxman against boardgame.io", value: median(ours) / median(theirs), unit: "×", atLeast: 10 },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};
