// Installs if the lock file has changed, then builds. It is plain JavaScript since it runs before anything is installed.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { ROOT, run } from "./run.js";

const lock = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", ROOT)))
  .digest("hex");
const stamp = new URL("node_modules/.boxman-installed", ROOT);

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  // No dependency needs its install script, and Prisma's would try to download an engine.
  run("npm install --no-save --include=dev --ignore-scripts");
  writeFileSync(stamp, lock);
}
await import("./build.js");
