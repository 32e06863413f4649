import { randomUUID } from "node:crypto";
import { type Build, type Role, type RunningServer, readSettings, type Services, startServer } from "../src/index.ts";
import type { Environment } from "../src/settings.ts";
import { BUILD } from "./build.ts";
import { checkAnswer } from "./check-answer.ts";
import { freePort } from "./cluster.ts";
import { newPlace, type Place } from "./place.ts";
import { PASSWORD, Visitor } from "./visitor.ts";

export { BUILD, PASSWORD };

export interface TestOptions {
  readonly environment?: Environment;
  readonly build?: Build;
  /** By default a new one, which `stop` removes. */
  readonly place?: Place;
}

/** The real server, without its pages, in this process and on a real database. */
export class TestServer {
  readonly place: Place;
  running: RunningServer;
  private options: TestOptions;
  private readonly visitors: Visitor[] = [];
  private readonly peers: TestServer[] = [];

  private constructor(place: Place, running: RunningServer, options: TestOptions) {
    this.place = place;
    this.running = running;
    this.options = options;
  }

  static async start(options: TestOptions = {}): Promise<TestServer> {
    const place = options.place ?? (await newPlace());
    return new TestServer(place, await run(place, options, await freePort()), options);
  }

  get services(): Services {
    return this.running.services;
  }

  get url(): string {
    return `http://127.0.0.1:${this.running.port}`;
  }

  /** Someone who has not signed in. Each REST answer that they get is held to its route's schema. */
  visitor(): Visitor {
    const visitor = new Visitor(this.url, checkAnswer);
    this.visitors.push(visitor);
    return visitor;
  }

  /** A new account with a role, signed in. Its password is `PASSWORD`. */
  async user(role: Role, name: string = role): Promise<Visitor & { readonly id: string; readonly email: string }> {
    const visitor = this.visitor();
    const email = `${randomUUID()}@example.com`;
    // A server with mail asks for the token that it would have mailed.
    const account = { name, email, password: PASSWORD, token: await this.services.auth.addressTokens.make(email) };
    const [path, body] = role === "guest" ? ["sign-in/anonymous", {}] : ["sign-up/email", account];
    const { user } = await visitor.ok<{ user: { id: string; email: string } }>("POST", `/api/auth/${path}`, { body });
    if (role !== "guest" && role !== "player") await this.services.people.setRole(null, user.id, role);
    return Object.assign(visitor, { id: user.id, email: user.email });
  }

  /** Starts a second server on the same PostgreSQL, which stops with this one. SQLite allows only one, so it returns this. */
  async peer(): Promise<TestServer> {
    if (!this.place.databaseUrl) return this;
    const peer = await TestServer.start({ ...this.options, place: this.place });
    this.peers.push(peer);
    return peer;
  }

  /** Stops cleanly, and starts again on the same data and port. */
  async restart(changes: Omit<TestOptions, "place"> = {}): Promise<void> {
    await this.running.stop();
    this.options = { ...this.options, ...changes };
    this.running = await run(this.place, this.options, this.running.port);
  }

  async stop(): Promise<void> {
    for (const peer of this.peers.splice(0)) await peer.stop();
    for (const visitor of this.visitors) visitor.disconnect();
    await this.running.stop();
    // A test file's variables last as long as its worker, and a stopped server would slow every collection of garbage.
    this.running = { ...this.running, services: undefined as never, stop: async () => {} };
    if (!this.options.place) await this.place.remove();
  }
}

function run(
  { dataFolder, databaseUrl }: Place,
  { environment, build = BUILD }: TestOptions,
  port: number,
): Promise<RunningServer> {
  const given = {
    DATABASE_URL: databaseUrl,
    BOXMAN_LOG_LEVEL: "error",
    // At its usual priority a simulation would all but stop for the other tests on the machine.
    BOXMAN_LIMITS: "signInsPerMinute=1000,labNiceness=1",
    ...environment,
  };
  return startServer(build, readSettings(given, { dataFolder, port }));
}
