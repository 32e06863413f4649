import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BOXMAN } from "../../../apps/cli/test/boxman-path.ts";
import type { Environment } from "../src/settings.ts";
import { freePort } from "./cluster.ts";
import type { Place } from "./place.ts";
import { Visitor } from "./visitor.ts";

export interface Outcome {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

function environmentAt({ dataFolder, databaseUrl }: Place, extra: Environment): NodeJS.ProcessEnv {
  return { ...process.env, BOXMAN_DATA: dataFolder, DATABASE_URL: databaseUrl ?? "", ...extra };
}

/** Runs the built command on some data, to its end. */
export function boxman(place: Place, args: readonly string[], environment: Environment = {}): Promise<Outcome> {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [BOXMAN, ...args],
      { env: environmentAt(place, environment), timeout: 50_000 },
      (error, stdout, stderr) => resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

/** The built `boxman serve`, in a process of its own. It keeps its port when it is started again. */
export class ServerProcess {
  readonly url: string;
  setupLink: string | undefined;
  /** All that it has written to standard error. */
  logged = "";
  private readonly place: Place;
  private readonly environment: Environment;
  private child: ChildProcess | undefined;

  private constructor(place: Place, environment: Environment, port: number) {
    this.place = place;
    this.environment = environment;
    this.url = `http://127.0.0.1:${port}`;
  }

  /** Returns one that has yet to be started. */
  static async prepare(place: Place, environment: Environment = {}): Promise<ServerProcess> {
    return new ServerProcess(place, environment, await freePort());
  }

  static async start(place: Place, environment: Environment = {}): Promise<ServerProcess> {
    const server = await ServerProcess.prepare(place, environment);
    await server.start();
    return server;
  }

  get pid(): number {
    return this.child?.pid as number;
  }

  async start(): Promise<void> {
    const args = [BOXMAN, "serve", "--json", "--port", new URL(this.url).port];
    const child = spawn(process.execPath, args, { env: environmentAt(this.place, this.environment) });
    this.child = child;
    const orphaned = (): boolean => child.kill("SIGKILL");
    process.once("exit", orphaned);
    child.once("exit", () => process.off("exit", orphaned));
    child.stderr.on("data", (chunk) => {
      this.logged += chunk;
    });
    const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    const printed = JSON.parse(value ?? "{}");
    if (!printed.url) throw new Error(`boxman serve did not start: ${value}\n${this.logged}`);
    this.setupLink = printed.setupLink;
  }

  /** Signs up `admin@example.com`, and makes them the admin with the link of the first start. */
  async firstAdmin(): Promise<Visitor> {
    const admin = await new Visitor(this.url).signUp("Admin");
    await admin.api.account.claimAdmin.mutate({
      token: String(new URL(String(this.setupLink)).searchParams.get("token")),
    });
    return admin;
  }

  /** Gives its exit status, which is null if the signal ended it. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    const { child } = this;
    if (child?.kill(signal)) await once(child, "exit");
    return child?.exitCode ?? null;
  }
}
