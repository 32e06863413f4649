// `npx tsx scripts/with-postgres.ts COMMAND…` runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Cluster } from "../packages/server/test/cluster.ts";

const [command, ...args] = process.argv.slice(2);
if (command === undefined) {
  console.error("Name the command to run.");
  process.exit(2);
}
const cluster = await Cluster.create();
// Ctrl-C reaches the command too, and the cluster goes once that has ended.
process.on("SIGINT", () => {});
try {
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, TEST_DATABASE_URL: cluster.url } });
  const [status] = await once(child, "exit");
  process.exitCode = status ?? 1;
} finally {
  await cluster.remove();
}
