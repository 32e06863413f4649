import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { BOXMAN } from "../apps/cli/test/boxman-path.ts";
import { openTransport } from "../packages/server/src/mail/transport.ts";
import { MAX_CONTENT_BYTES } from "../packages/server/src/release-files/content.ts";
import { freePort } from "../packages/server/test/cluster.ts";
import { MailServer } from "../packages/server/test/mail-server.ts";
import { bet } from "../packages/server/test/play.ts";

// These tests run the files of this folder with the real programs, on loopback. Only paths, ports and the host name change.

const TOKEN = "the token for the metrics";
/** Clients come from here, to be told apart from the proxy. */
const CLIENT = "127.0.0.2";

const folder = mkdtempSync(join(tmpdir(), "boxman-deploy-"));
const inFolder = (name: string): string => join(folder, name);
const shipped = (name: string): string => readFileSync(new URL(name, import.meta.url), "utf8");
const ports = { boxman: 0, http: 0, https: 0 };
const host = (): string => `127.0.0.1:${ports.https}`;

let boxman: ChildProcess;
let nginx: ChildProcess;

/** Runs a program to its end, and returns its status with all that it printed. */
function run(program: string, ...args: string[]): { status: number | null; output: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  if (error) throw new Error(`These tests need ${program} on PATH.`, { cause: error });
  return { status, output: stdout + stderr };
}

/** Starts the unit's own command, with nothing in its environment but what systemd would give it. */
function startUnit(): ChildProcess {
  const unit = shipped("boxman@.service").replaceAll("%i", String(ports.boxman)).replaceAll("/var/lib", folder);
  const setting = (name: string): string => new RegExp(`^${name}=(.*)`, "m").exec(unit)?.[1] ?? "";
  const file = shipped("boxman.env.example")
    .replaceAll("boxman.example", host())
    .replace("#BOXMAN_METRICS_TOKEN=", `BOXMAN_METRICS_TOKEN=${TOKEN}`);
  const env = {
    ...parseEnv(`${setting("Environment")}\n${file}`),
    PATH: `${inFolder("bin")}:${dirname(process.execPath)}`,
  };
  const [program, ...args] = setting("ExecStart").split(" ");
  return spawn(program, args, { cwd: "/", env, stdio: ["ignore", "ignore", "inherit"] });
}

function startNginx(): ChildProcess {
  const site = shipped("nginx.conf")
    .replace(/^ *listen \[::\].*\n/gm, "")
    .replace("listen 80", `listen 127.0.0.1:${ports.http}`)
    .replace("listen 443", `listen ${host()}`)
    .replace(":3000", `:${ports.boxman}`)
    .replace("https://boxman.example", `https://${host()}`)
    .replace(/\/etc\/ssl\/boxman|\/var\/log\/nginx/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${inFolder(use)};`,
  );
  const main = `daemon off; pid ${inFolder("nginx.pid")}; events {} http { access_log off; ${temporary.join(" ")}\n${site} }`;
  writeFileSync(inFolder("nginx.conf"), main);
  const args = ["-e", inFolder("error.log"), "-c", inFolder("nginx.conf")];
  expect(run("nginx", "-t", ...args)).toMatchObject({ status: 0 });
  return spawn("nginx", args, { stdio: "inherit" });
}

const overTls = () => ({ ca: readFileSync(inFolder("fullchain.pem")), localAddress: CLIENT });

async function send(path: string, body?: object, headers: object = {}) {
  const method = body ? "POST" : "GET";
  const all = { origin: `https://${host()}`, "content-type": "application/json", ...headers };
  const sending = request(`https://${host()}${path}`, { ...overTls(), method, headers: all, agent: false });
  const [response] = await once(sending.end(JSON.stringify(body)), "response");
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text, json: () => JSON.parse(text) };
}

async function healthy(): Promise<void> {
  await vi.waitFor(async () => expect((await send("/api/health")).status).toBe(200), {
    interval: 250,
    timeout: 100_000,
  });
}

async function stop(child: ChildProcess | undefined): Promise<number | null | undefined> {
  if (child?.kill("SIGTERM")) await once(child, "exit");
  return child?.exitCode;
}

beforeAll(async () => {
  for (const name of ["boxman", "http", "https"]) ports[name] = await freePort();
  // Started by root, nginx's workers run as another user.
  chmodSync(folder, 0o711);
  mkdirSync(inFolder("bin"));
  symlinkSync(BOXMAN, inFolder("bin/boxman"));
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
  const certificate = "-out fullchain.pem -subj /CN=boxman -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", `req -x509 ${key} ${certificate}`.split(" "), { cwd: folder, stdio: "pipe" });
  boxman = startUnit();
  nginx = startNginx();
  await healthy();
});
afterAll(async () => {
  await Promise.all([stop(boxman), stop(nginx)]);
  rmSync(folder, { recursive: true, force: true });
});

it("has a unit in which systemd finds nothing to remark on", () => {
  writeFileSync(inFolder("boxman@3000.service"), shipped("boxman@.service"));
  const { status, output } = run("systemd-analyze", "verify", inFolder("boxman@3000.service"));
  // systemd also remarks on the machine's other units.
  expect([status, output.split("\n").filter((line) => line.includes("boxman"))]).toEqual([0, []]);
});

it("serves pages and accounts over TLS, and knows the client's own address whatever it claims", async () => {
  const plain = await fetch(`http://127.0.0.1:${ports.http}/packs?a=b`, { redirect: "manual" });
  expect(plain.headers.get("location")).toBe(`https://${host()}/packs?a=b`);
  expect(await send("/")).toMatchObject({
    status: 200,
    headers: { "strict-transport-security": expect.any(String) },
    text: expect.stringContaining("Crooked chips"),
  });
  const account = { name: "Ann", email: "ann@example.com", password: "a long password" };
  const [cookie] = (await send("/api/auth/sign-up/email", account, { "x-forwarded-for": "127.0.0.9" })).headers[
    "set-cookie"
  ];
  expect(cookie).toMatch(/^__Secure-.*; Secure/);
  const sessions = await send("/api/trpc/account.sessions", undefined, { cookie: cookie.split(";")[0] });
  expect(sessions.json().result.data).toMatchObject([{ address: CLIENT }]);
  expect(await send("/api/trpc/account.me", { padding: "x".repeat(3_000_000) })).toMatchObject({ status: 200 });
});

it("lets the largest push through the proxy", async () => {
  const answer = await send("/api/content", { padding: "x".repeat(MAX_CONTENT_BYTES - 100) });
  expect(answer.json().code).toBe("UNAUTHENTICATED");
});

it.each(["smtps", "smtp"])(
  "sends mail over TLS by %s://, and only to a server whose certificate it trusts",
  async (scheme) => {
    const [key, cert] = ["privkey.pem", "fullchain.pem"].map((name) => readFileSync(inFolder(name), "utf8"));
    const mail = await MailServer.start({ key, cert, secure: scheme === "smtps" });
    onTestFinished(() => mail.stop());
    const url = mail.environment.BOXMAN_SMTP_URL.replace("smtp", scheme);
    const letter = { from: "boxman@example.com", to: "ann@example.com", text: "Hello" };
    await expect((await openTransport(url)).sendMail(letter)).rejects.toThrow("self-signed certificate");
    await (await openTransport(`${url}?tls.ca=${encodeURIComponent(cert)}`)).sendMail(letter);
    expect(mail.mails).toHaveLength(1);
  },
);

it("plays over a WebSocket, stops cleanly on the unit's signal, and plays on after a restart", async () => {
  const seat = (await send("/api/rooms", { game: "craps", mode: "free", player: "Ann" })).json();
  const playOnce = async (betId: string): Promise<WebSocket> => {
    const socket = new WebSocket(`wss://${host()}/api/ws?table=${seat.id}`, {
      ...overTls(),
      origin: `https://${host()}`,
    });
    const heard: string[] = [];
    socket.on("message", (message) => heard.push(String(message)));
    await once(socket, "open");
    socket.send(JSON.stringify({ id: 1, method: "subscription", params: { path: "rooms.watch", input: seat } }));
    await expect.poll(() => heard.join()).toContain('"frame"');
    const input = { ...seat, action: bet(betId) };
    socket.send(JSON.stringify({ id: 2, method: "mutation", params: { path: "rooms.act", input } }));
    await expect.poll(() => heard.join()).toContain('"patch"');
    return socket;
  };
  const closing = once(await playOnce("pass"), "close");
  expect(await stop(boxman)).toBe(0);
  expect((await closing)[0]).toBe(1001);
  boxman = startUnit();
  await healthy();
  (await playOnce("field")).close();
  expect((await send(`/api/rooms/${seat.id}`)).text).toMatch(/"betId":"pass","stake":10/);
  expect(readFileSync(inFolder("boxman.log"), "utf8")).toContain(CLIENT);
  expect(readFileSync(inFolder("boxman.log"), "utf8")).not.toContain(seat.id);
});

it("has alerts that Prometheus accepts, on metrics and labels that the server really exports", async () => {
  for (const name of ["prometheus.yml", "alerts.yml"]) copyFileSync(new URL(name, import.meta.url), inFolder(name));
  writeFileSync(inFolder("boxman-token"), TOKEN);
  expect(run("promtool", "check", "config", "--lint-fatal", "prometheus.yml")).toMatchObject({ status: 0 });

  await send("/api/rooms/none");
  const path = /metrics_path: (\S+)/.exec(shipped("prometheus.yml"))?.[1];
  const scrape = await fetch(`http://127.0.0.1:${ports.boxman}${path}`, {
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  const exported = await scrape.text();
  // Prometheus itself adds `up` and the label `job`, which every selector has.
  const selectors = [...shipped("alerts.yml").matchAll(/(\w+)\{job="boxman"(?:, (\w+))?/g)].filter(
    ([, name]) => name !== "up",
  );
  expect(selectors.length).toBeGreaterThan(8);
  for (const [, name, label] of selectors)
    expect(exported).toMatch(new RegExp(`^${name}${label ? `\\{${label}=` : "[{ ]"}`, "m"));
});

it("fires each alert on the trouble that it names, and none on a healthy server", () => {
  const healthySeries = {
    up: "1+0x30",
    'boxman_refusals_total{status="400"}': "0+600x30",
    process_start_time_seconds: "5+0x30",
    'boxman_commit_seconds_bucket{le="0.25"}': "0+600x30",
    'boxman_commit_seconds_bucket{le="1"}': "0+600x30",
    'boxman_commit_seconds_bucket{le="+Inf"}': "0+600x30",
    nodejs_eventloop_lag_p99_seconds: "0.11+0x30",
    process_resident_memory_bytes: "900000000+0x30",
    process_open_fds: "100+0x30",
    process_max_fds: "1000+0x30",
    boxman_product_faults_total: "1+0x30",
    boxman_mail_failures_total: "0+1x30",
    boxman_mails_total: "0+1x30",
  };
  const troubles = {
    BoxmanDown: { up: "0+0x30" },
    BoxmanFailingRequests: { 'boxman_refusals_total{status="503"}': "0+60x30" },
    BoxmanRestarting: { process_start_time_seconds: "0+60x30" },
    BoxmanSlowCommits: { 'boxman_commit_seconds_bucket{le="0.25"}': "0+500x30" },
    BoxmanOverloaded: { nodejs_eventloop_lag_p99_seconds: "0.5+0x30" },
    BoxmanMemoryHigh: { process_resident_memory_bytes: "3000000000+0x30" },
    BoxmanRunningOutOfFiles: { process_open_fds: "900+0x30" },
    BoxmanProductFaults: { boxman_product_faults_total: "0+1x30" },
    BoxmanMailFailing: { boxman_mails_total: "0+0x30" },
  };
  expect(Object.keys(troubles)).toEqual(
    Array.from(shipped("alerts.yml").matchAll(/alert: (\w+)/g), ([, name]) => name),
  );
  const expr = 'count by (alertname) (ALERTS{alertstate="firing"})';
  const tests = [["", {}], ...Object.entries(troubles)].map(([alert, trouble]) => ({
    input_series: Object.entries({ ...healthySeries, ...trouble }).map(([series, values]) => ({
      series: series.includes("{") ? series.replace("{", '{job="boxman",') : `${series}{job="boxman"}`,
      values,
    })),
    interval: "1m",
    promql_expr_test: [
      { expr, eval_time: "30m", exp_samples: alert ? [{ labels: `{alertname="${alert}"}`, value: 1 }] : [] },
    ],
  }));
  // JSON is YAML too.
  writeFileSync(
    inFolder("cases.yml"),
    JSON.stringify({ rule_files: [new URL("alerts.yml", import.meta.url).pathname], tests }),
  );
  expect(run("promtool", "test", "rules", "cases.yml")).toMatchObject({ status: 0 });
});
