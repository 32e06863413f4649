import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { auditLogs } from "../../../../packages/server/test/audit-logs.ts";
import { freePort } from "../../../../packages/server/test/cluster.ts";
import { Crowd } from "../../../../packages/server/test/crowd.ts";
import { newPlace, type Place, POSTGRES } from "../../../../packages/server/test/place.ts";
import { bet, playOut } from "../../../../packages/server/test/play.ts";
import { boxman, ServerProcess } from "../../../../packages/server/test/server-process.ts";
import { makeUnhurried } from "../../../../packages/server/test/unhurried.ts";
import { Visitor } from "../../../../packages/server/test/visitor.ts";

const ANN = { name: "Ann", email: "ann@example.com", password: "correct horse battery" };

let place: Place;
let server: ServerProcess;
let ann: Visitor;

beforeAll(async () => {
  place = await newPlace();
  await makeUnhurried(place);
  server = await ServerProcess.start(place, { BOXMAN_LOG_LEVEL: "debug" });
  ann = new Visitor(server.url);
  await ann.ok("POST", "/api/auth/sign-up/email", { body: ANN });
});
afterAll(async () => {
  await server.kill();
  await place.remove();
});

async function elsewhere(postgres: string | null = null) {
  const other = await newPlace(postgres);
  onTestFinished(() => other.remove());
  return other;
}

const file = (name: string) => join(place.dataFolder, name);
const oneLine = (pattern: string) => ({
  status: 1,
  stdout: "",
  stderr: expect.stringMatching(`^boxman: ${pattern}.*\n$`),
});

describe("boxman serve", () => {
  it("serves pages whose scripts carry the policy's nonce", async () => {
    const { status, headers, body } = await ann.send<string>("GET", new URL(server.setupLink).pathname);
    const [, nonce] = /script-src 'self' 'nonce-([^']+)';/.exec(headers.get("content-security-policy"));
    const inline = body.match(/<script(?![^>]* src=)[^>]*>/g);
    expect(status).toBe(200);
    for (const tag of inline) expect(tag).toContain(`nonce="${nonce}"`);
  });

  it("explains on one line a port in use, a folder it cannot write, and a database it cannot reach", async () => {
    const { port } = new URL(server.url);
    const other = await elsewhere();
    writeFileSync(file("plain"), "");
    expect(await boxman(other, ["serve", "--port", port])).toEqual(oneLine(`Port ${port} is already in use`));
    expect(await boxman(other, ["serve", "--data", file("plain/data")])).toEqual(
      oneLine("Cannot write to the data folder"),
    );
    const databaseUrl = `postgresql://me:hunter2@127.0.0.1:${await freePort()}/x`;
    const unreachable = await boxman(other, ["serve"], { DATABASE_URL: databaseUrl });
    expect(unreachable).toEqual(oneLine("Cannot use the PostgreSQL at DATABASE_URL"));
    expect(unreachable.stderr).not.toContain("hunter2");
  });

  it.skipIf(POSTGRES)("refuses a second server on one SQLite folder", async () => {
    expect(await boxman(place, ["serve", "--port", "0"])).toEqual(oneLine("Another Boxman server is using"));
  });

  it.each([
    ["an exception", "throw new Error('planted')"],
    ["a rejection", "Promise.reject(new Error('planted'))"],
  ])("exits with 1 on %s that nothing catches, also after its first page", async (_, fault) => {
    const plant = encodeURIComponent(`process.on("SIGHUP", () => { ${fault} })`);
    const faulty = await ServerProcess.start(await elsewhere(), {
      NODE_OPTIONS: `--import=data:text/javascript,${plant}`,
    });
    onTestFinished(() => faulty.kill());
    await new Visitor(faulty.url).ok("GET", "/");
    expect(await faulty.kill("SIGHUP")).toBe(1);
    await expect.poll(() => faulty.logged).toMatch(/"level":60.*planted/);
  });

  it("has a table exactly where it was acknowledged after kill -9", async () => {
    const seat = await ann.open();
    await ann.act(seat, { type: "EQUIP_CHIP", productId: "craps/six-appeal" });
    await ann.act(seat, bet("pass"));
    const last = await ann.act(seat, { type: "ROLL" });
    await server.kill();
    await server.start();
    expect(await ann.look(seat)).toEqual(last);
  });

  it("drains on SIGTERM under load: it exits cleanly, with every table's snapshot at the end of its log", async () => {
    const crowd = await Crowd.gather([server.url], 2);
    await ann.watch(crowd.seats[0]);
    await crowd.progress();
    expect(await server.kill("SIGTERM")).toBe(0);
    crowd.disperse();
    ann.disconnect();
    const tables = await auditLogs(place);
    await server.start();
    expect(crowd.surprises).toEqual([]);
    for (const [id, keys] of crowd.acknowledged) {
      const { snapshot, snapshotSeq } = tables.get(id);
      expect([snapshot.seq, snapshotSeq]).toEqual([keys.length + 2, keys.length + 2]);
    }
  });

  it("logs lines of JSON that hold no token, seed, password or invitation", async () => {
    const seat = await ann.open({ seed: "a seed of my own" });
    await ann.attempt(seat, { type: "NOTHING" });
    await ann.send("POST", "/api/auth/sign-in/email", { body: { ...ANN, password: "a wrong password" } });
    await expect.poll(() => server.logged).toContain("UNKNOWN_ACTION");
    for (const line of server.logged.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("msg");
    const setupToken = new URL(server.setupLink).searchParams.get("token");
    for (const secret of [seat.token, seat.id, "a seed of my own", "a wrong password", setupToken]) {
      expect(server.logged).not.toContain(secret);
    }
  });
});

describe("boxman backup and restore", () => {
  it("take a backup under load that restores into each database, where its tables and accounts go on", {
    timeout: 180_000,
  }, async () => {
    const crowd = await Crowd.gather([server.url], 3);
    await crowd.progress();
    const before = structuredClone(crowd.acknowledged);
    expect(await boxman(place, ["backup", file("backup")])).toMatchObject({ status: 0, stderr: "" });
    await crowd.stop();
    expect([crowd.surprises, crowd.retries]).toEqual([[], 0]);

    for (const postgres of POSTGRES ? [null, POSTGRES] : [null]) {
      const target = await elsewhere(postgres);
      expect(await boxman(target, ["restore", file("backup")])).toMatchObject({ status: 0, stderr: "" });
      const tables = await auditLogs(target, before);
      for (const id of before.keys()) expect(tables.get(id).keyed).not.toContain(undefined);
      const restored = await ServerProcess.start(target);
      const visitor = Object.assign(new Visitor(restored.url), { cookie: ann.cookie });
      try {
        expect(await visitor.api.account.me.query()).toMatchObject({ email: ANN.email });
        for (const seat of crowd.seats) {
          const { seq, moves } = await visitor.look(seat);
          const { action } = moves.find((move) => move.enabled && /^(PLACE_BET|START_ROUND)$/.test(move.action.type));
          expect((await visitor.act(seat, action)).seq).toBe(seq + 1);
        }
      } finally {
        await restored.kill();
      }
      expect(await boxman(target, ["restore", file("backup")])).toEqual(oneLine("That database already holds data"));
    }
  });

  it("overwrite no file, and restore nothing of a backup that is cut short or newer", async () => {
    await boxman(place, ["backup", file("whole")]);
    expect(await boxman(place, ["backup", file("whole")])).toEqual(oneLine(".*already exists"));
    const bytes = readFileSync(file("whole"));
    const lines = gunzipSync(bytes).toString().trim().split("\n");
    const target = await elsewhere(POSTGRES ?? null);

    writeFileSync(file("newer"), gzipSync([lines[0].replace('"]', '","9999_later"]'), ...lines.slice(1)].join("\n")));
    expect(await boxman(target, ["restore", file("newer")])).toEqual(oneLine("This backup is from a newer version"));
    expect(existsSync(join(target.dataFolder, "boxman.db"))).toBe(false);
    for (const cut of [bytes.subarray(0, -20), gzipSync(lines.slice(0, -1).join("\n"))]) {
      writeFileSync(file("cut"), cut);
      expect(await boxman(target, ["restore", file("cut")])).toEqual(oneLine(".*is not a whole Boxman backup"));
    }
    expect((await boxman(target, ["restore", file("whole")])).status).toBe(0);
  });
});

it("boxman user sets a role and resets a password while the server runs", async () => {
  await boxman(place, ["user", "role", "Ann@example.com", "designer"]);
  expect(await ann.api.account.me.query()).toMatchObject({ role: "designer" });
  expect(JSON.parse((await boxman(place, ["user", "list", "--json"])).stdout)).toMatchObject([
    { email: ANN.email, role: "designer" },
  ]);
  expect(await boxman(place, ["user", "password", "an@example.com"])).toEqual(oneLine("No account .*Did you mean"));
  const { password } = JSON.parse((await boxman(place, ["user", "password", ANN.email, "--json"])).stdout);
  await ann.ok("POST", "/api/auth/sign-in/email", { body: { email: ANN.email, password } });
});

it("boxman verify passes a downloaded run, and fails it against another hash", async () => {
  const seat = await ann.open({ mode: "run" });
  const [{ room }] = await playOut(ann, seat);
  writeFileSync(file("run.json"), JSON.stringify(await ann.ok("GET", `/api/rooms/${seat.id}/record`)));
  const verified = await boxman(place, ["verify", file("run.json"), "--hash", room.seedHash, "--json"]);
  expect(JSON.parse(verified.stdout)).toMatchObject({ ok: true, game: "craps", seedHash: room.seedHash });
  expect(await boxman(place, ["verify", file("run.json"), "--hash", "abc"])).toEqual(oneLine("The seed's hash is"));
});
