import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** A throw-away PostgreSQL on loopback, from the installation that `pg_config` names. */
export class Cluster {
  readonly url: string;
  private readonly folder = mkdtempSync(join(tmpdir(), "boxman-postgres-"));
  private readonly port: number;
  private readonly programs = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
  /** PostgreSQL refuses to run as root. */
  readonly user = process.getuid?.() === 0 ? { uid: idOfPostgres("-u"), gid: idOfPostgres("-g") } : undefined;

  private constructor(port: number) {
    this.port = port;
    this.url = `postgresql://boxman@127.0.0.1:${port}/postgres`;
  }

  static async create(): Promise<Cluster> {
    const cluster = new Cluster(await freePort());
    if (cluster.user) chownSync(cluster.folder, cluster.user.uid, cluster.user.gid);
    await cluster.run("initdb", "--username=boxman", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
    await cluster.start();
    return cluster;
  }

  start(): Promise<void> {
    const options = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300`;
    // Otherwise recovery first flushes every file of the cluster, one by one.
    const recovery = process.platform === "linux" ? " -c recovery_init_sync_method=syncfs" : "";
    return this.run("pg_ctl", "start", "--wait", "--log=log", `--options=${options}${recovery}`);
  }

  /** Ends it as a crash would, with no checkpoint. */
  crash(): Promise<void> {
    return this.run("pg_ctl", "stop", "--wait", "--mode=immediate");
  }

  /** Returns the ids of its processes, of which the first started the rest. It reads Linux's `/proc`. */
  processes(): number[] {
    const first = Number.parseInt(readFileSync(join(this.folder, "data/postmaster.pid"), "utf8"), 10);
    const children = readFileSync(`/proc/${first}/task/${first}/children`, "utf8").match(/\d+/g) ?? [];
    return [first, ...children.map(Number)];
  }

  async remove(): Promise<void> {
    await this.crash().finally(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  private async run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(join(this.programs, program), ["--pgdata=data", ...args], {
      cwd: this.folder,
      ...this.user,
    });
  }
}

function idOfPostgres(flag: "-u" | "-g"): number {
  return Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
}

/** A port under the range that the system hands out, so that nothing else takes it while its owner is restarting. */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer().listen(20_000 + Math.floor(Math.random() * 10_000), "127.0.0.1");
    if (!(await once(probe, "listening").catch(() => undefined))) continue;
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }
}
