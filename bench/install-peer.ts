import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PEER = "boardgame.io@0.50.2";

/** Installs boardgame.io into a new temporary folder, which the caller removes. */
export function installPeer(): string {
  const folder = mkdtempSync(join(tmpdir(), "boxman-peer-"));
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", folder, PEER], {
    stdio: "ignore",
  });
  return folder;
}
