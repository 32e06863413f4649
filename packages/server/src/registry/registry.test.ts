import type { PackSource } from "@boxman/packs";
import { readArchive, writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

let server: TestServer;
let ann: Visitor;
let bob: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  ann = await server.user("player", "Ann");
  bob = await server.user("player", "Bob");
});
afterAll(() => server.stop());

function pack(name: string, fields: object = {}, files: PackSource = {}): PackSource {
  return { "pack.json": JSON.stringify({ name, version: "1.0.0", game: "craps", ...fields }), ...files };
}

function chip(hook: string): PackSource {
  const row = 'id: "bell", name: "Brass Bell", side: "bettor", text: "Wins ring."';
  const text = `import { boost, defineChip } from "@boxman/sdk";\nexport default defineChip({ ${row}, ${hook} });`;
  return { "chips/bell.ts": text };
}

const DOUBLING = chip("onPostResolve: (events) => events.map((event) => boost(event, 100))");

const publish = (who: Visitor, source: PackSource) => who.send("POST", "/api/packs", { body: writeArchive(source) });
const found = async (search: string) => (await bob.api.registry.search.query({ search })).packs.map(({ name }) => name);
const trial = (name: string, version = "1.0.0") =>
  server.visitor().api.registry.trial.mutate({ name, version, mode: "free", player: "Cy" });

async function published(who: Visitor, source: PackSource) {
  expect(await publish(who, source)).toMatchObject({ status: 200 });
}

/** Returns what 10 on the pass line wins on a natural. */
async function winOnANatural(table: { id: string; token: string }) {
  const bankroll = async () =>
    (await server.services.rooms.current(table.id)).table.snapshot.state.seats[0]?.ledger.balance ?? 0;
  const before = await bankroll();
  await bob.attempt(table, { type: "START_ROUND" });
  await bob.act(table, { type: "FORCE_DICE", dice: [[3, 4]] });
  await bob.act(table, { type: "PLACE_BET", betId: "pass", amount: 10 });
  await bob.act(table, { type: "ROLL" });
  return (await bankroll()) - before;
}

describe("publishing", () => {
  it("needs an account, or its API key", async () => {
    expect((await publish(server.visitor(), pack("keyed"))).status).toBe(401);
    expect((await publish(await server.user("guest"), pack("keyed"))).status).toBe(403);
    const { key } = await ann.ok<{ key: string }>("POST", "/api/auth/api-key/create", { body: { name: "laptop" } });
    await server.visitor().ok("POST", "/api/packs", { token: key, body: writeArchive(pack("keyed")) });
    expect(await bob.ok("GET", "/api/packs/keyed")).toMatchObject({ owner: "Ann", review: "pending", live: false });
  });

  it("checks the pack again, and keeps nothing of one that fails, not even its name", async () => {
    const minting = chip("onPostResolve: (events) => events.map((event) => ({ ...event, payout: 5 }))");
    expect(await publish(ann, pack("minting", {}, minting))).toMatchObject({
      status: 400,
      body: { code: "INVALID_PACK", message: expect.stringContaining("chips/bell.ts:2 INVALID_SETTLEMENT") },
    });
    await published(bob, pack("minting"));
  });

  it("never changes a version", async () => {
    const source = pack("fixed", {}, { "README.md": "First" });
    await published(ann, source);
    expect((await publish(ann, { ...source, "README.md": "Second" })).body).toMatchObject({ code: "VERSION_EXISTS" });
    const download = await fetch(`${server.url}/api/packs/fixed/1.0.0/archive`);
    expect(readArchive(new Uint8Array(await download.arrayBuffer()))).toEqual(source);
  });

  it("gives a name to its first publisher, even in a race, and the built-in and house names to no one", async () => {
    const answers = await Promise.all([publish(ann, pack("raced")), publish(bob, pack("raced", { version: "2.0.0" }))]);
    expect(answers.map(({ body }) => body.code ?? "ok").sort()).toEqual(["NAME_TAKEN", "ok"]);
    for (const name of ["craps", "house-craps"]) expect((await publish(ann, pack(name))).body.code).toBe("NAME_TAKEN");
  });

  it("refuses what is not an archive, or is too large to be one", async () => {
    expect((await ann.send("POST", "/api/packs", { body: "{}" })).body.code).toBe("INVALID_ARCHIVE");
    expect((await ann.send("POST", "/api/packs", { body: new Uint8Array(2 ** 21 + 1) })).status).toBe(413);
  });
});

describe("the gallery", () => {
  it("finds a pack by the words of its description and its cards, taken as plain words", async () => {
    await published(ann, pack("belfry", { description: "Für Glöckner" }, DOUBLING));
    for (const search of ["BRASS ring", "glöckner", "belf", "'belfry';%\u0000"])
      expect(await found(search)).toEqual(["belfry"]);
    expect(await found("brass trumpet")).toEqual([]);
    expect((await bob.api.registry.search.query({ game: "blackjack" })).packs).toEqual([]);
  });

  it("shows the latest full release, by semver", async () => {
    for (const version of ["1.10.0", "2.0.0-beta.1", "1.9.0"]) await published(ann, pack("many", { version }));
    const { version, versions } = await bob.api.registry.pack.query({ name: "many" });
    expect([version, versions.map((each) => each.version)]).toEqual(["1.10.0", ["2.0.0-beta.1", "1.10.0", "1.9.0"]]);
  });

  it("pages through every pack once", async () => {
    const names = Array.from({ length: 25 }, (_, at) => `paged-${String(at).padStart(2, "0")}`);
    for (const name of names) await published(bob, pack(name));
    const first = await bob.api.registry.search.query({ search: "paged" });
    const second = await bob.api.registry.search.query({ search: "paged", cursor: first.next ?? undefined });
    expect([[...first.packs, ...second.packs].map(({ name }) => name), second.next]).toEqual([names, null]);
  });

  it("serves a pack's files as nothing that could run", async () => {
    await published(ann, pack("arty", {}, { "art/a.svg": "<svg/>", "README.md": "<html>" }));
    const get = (path: string) => bob.send("GET", `/api/packs/arty/1.0.0/files/${encodeURIComponent(path)}`);
    const [svg, readme] = await Promise.all([get("art/a.svg"), get("README.md")]);
    expect(svg.headers.get("content-security-policy")).toMatch(/default-src 'none'.*sandbox/);
    expect([readme.headers.get("content-type"), readme.headers.get("x-content-type-options")]).toEqual([
      "text/plain; charset=utf-8",
      "nosniff",
    ]);
    for (const path of ["../pack.json", "constructor"]) expect((await get(path)).status).toBe(404);
  });
});

it("a trial is private and unranked, and the pack stays off public tables", async () => {
  await published(ann, pack("tried", {}, DOUBLING));
  const table = await trial("tried");
  expect(await winOnANatural(table)).toBe(20);
  expect((await bob.look(table)).room).toMatchObject({ kind: "trial", ranked: false, visibility: "invite" });
  const refused = await bob.attempt(await bob.open(), { type: "EQUIP_CHIP", productId: "tried/bell" });
  expect(refused.body.code).toBe("UNKNOWN_PRODUCT");
});

it("a pack is played after the latest of its dependencies that is in range and not yanked", async () => {
  const dependant = pack("upper", { dependencies: { lower: "^1.0.0" } });
  expect((await publish(bob, dependant)).body.message).toContain("upper needs lower ^1.0.0, which is not here");
  for (const version of ["1.0.0", "1.1.0", "1.2.0", "2.0.0"]) await published(ann, pack("lower", { version }));
  await ann.api.registry.yank.mutate({ name: "lower", version: "1.2.0" });
  await published(bob, dependant);
  const { packs } = await server.services.releases.get((await bob.look(await trial("upper"))).room.release);
  expect(packs.slice(-2).map(({ manifest }) => `${manifest.name} ${manifest.version}`)).toEqual([
    "lower 1.1.0",
    "upper 1.0.0",
  ]);
});

it("only a pack's owner or a designer can yank it, and its tables play on, through a restart too", async () => {
  await published(ann, pack("regretted", {}, DOUBLING));
  const table = await trial("regretted");
  const path = "/api/packs/regretted/1.0.0/yank";
  expect((await bob.send("POST", path)).status).toBe(403);
  await (await server.user("designer")).ok("POST", path);
  expect(await found("regretted")).toEqual([]);
  await expect(trial("regretted")).rejects.toThrow(/has been yanked/);
  expect((await publish(ann, pack("regretted"))).body.code).toBe("VERSION_EXISTS");
  await server.restart();
  expect(await winOnANatural(table)).toBe(20);
});

describe("a withdrawn pack", () => {
  const yank = (name: string) => `/api/packs/${name}/1.0.0/yank`;
  const statusesFor = (who: Visitor, name: string) =>
    Promise.all(
      ["", "/1.0.0", "/1.0.0/archive", "/1.0.0/files/chips%2Fbell.ts"].map(
        async (path) => (await who.send("GET", `/api/packs/${name}${path}`)).status,
      ),
    );
  const mayRead = async (table: { id: string }, user: object | null = null) => {
    const { packs } = await server.services.releases.get((await bob.look(table)).room.release);
    return server.services.registry.versions.assertReleaseReadable(packs, async () => user);
  };

  it.each([
    ["yanked", "pack.yank", ({ owner, name }) => owner.ok("POST", yank(name))],
    [
      "rejected",
      "pack.rejected",
      ({ admin, name }) =>
        admin.api.console.packs.decide.mutate({ name, version: "1.0.0", review: "rejected", note: "No" }),
    ],
    ["banned", "user.ban", ({ admin, owner }) => server.services.people.setBan(admin.id, owner.id, "Spam")],
  ])("is served only to its owner and staff once it is %s, and its tables play on", async (name, action, withdraw) => {
    const [owner, admin] = [await server.user("player"), await server.user("admin")];
    await published(owner, pack(name, {}, DOUBLING));
    const table = await trial(name);
    expect(await statusesFor(server.visitor(), name)).toEqual([200, 200, 200, 200]);
    await mayRead(table);

    await withdraw({ owner, admin, name });
    const audited = await server.services.db.audit.count({ where: { action, actorId: { in: [owner.id, admin.id] } } });
    expect(audited).toBe(1);
    for (const who of [server.visitor(), bob]) expect(await statusesFor(who, name)).toEqual([404, 404, 404, 404]);
    for (const who of name === "banned" ? [admin] : [admin, owner])
      expect(await statusesFor(who, name)).toEqual([200, 200, 200, 200]);
    await expect(bob.api.registry.pack.query({ name })).rejects.toThrow("has no pack");
    expect(await found(name)).toEqual([]);
    await expect(trial(name)).rejects.toThrow(/has been (yanked|withdrawn)/);
    const dependant = await publish(bob, pack(`needs-${name}`, { dependencies: { [name]: "*" } }));
    expect(dependant.body.message).toContain("which is not here");
    await expect(mayRead(table)).rejects.toThrow(/has been (yanked|withdrawn)/);
    const preview = { release: (await bob.look(table)).room.release, game: "craps", mode: "free", player: "Cy" };
    await expect(bob.api.preview.open.mutate(preview)).rejects.toThrow(/has been (yanked|withdrawn)/);
    expect(await winOnANatural(table)).toBe(20);
    await bob.ok("POST", `/api/rooms/${table.id}/close`, { token: table.token });
    expect((await bob.send("GET", `/api/rooms/${table.id}/record`)).body.code).toMatch(/^PACK_(YANKED|WITHDRAWN)$/);
    await admin.ok("GET", `/api/rooms/${table.id}/record`);
  });

  it("is kept by no proxy, leaves its other versions served, and can be yanked whole", async () => {
    for (const version of ["1.0.0", "1.1.0", "1.2.0"]) await published(ann, pack("partly", { version }));
    await ann.ok("POST", "/api/packs/partly/1.2.0/yank");
    const { version, versions } = await bob.api.registry.pack.query({ name: "partly" });
    expect([version, versions.map((each) => each.version)]).toEqual(["1.1.0", ["1.1.0", "1.0.0"]]);
    const { headers } = await bob.send("GET", "/api/packs/partly/1.1.0/archive");
    expect(headers.get("cache-control")).toBe("private, max-age=60");
    expect((await bob.send("POST", "/api/packs/partly/yank")).status).toBe(403);
    await ann.ok("POST", "/api/packs/partly/yank");
    expect((await bob.send("GET", "/api/packs/partly")).status).toBe(404);
  });

  it("stays in the records of tables once it has been live, since they cannot be verified without it", async () => {
    const { db, releases } = server.services;
    await published(ann, pack("once-live"));
    const table = await trial("once-live");
    const { number, releaseId: usual } = await releases.livePublication();
    for (const [at, releaseId] of [(await bob.look(table)).room.release, usual].entries())
      await db.$transaction((tx) => releases.publish(tx, { releaseId, after: number + at, authorId: null, note: "" }));
    await ann.ok("POST", yank("once-live"));
    await expect(mayRead(table)).resolves.toBeUndefined();
  });
});

it("a pack that is nested too deeply to compile is refused, and the next is published", async () => {
  const deep = chip(`copies: ${"(".repeat(3e6)}"left"${")".repeat(3e6)}`);
  expect((await publish(ann, pack("deep", {}, deep))).body.message).toContain("chips/bell.ts:1 NESTED_TOO_DEEPLY");
  await published(ann, pack("deep", {}, DOUBLING));
});

it("a trial is refused if the pack and its dependencies have more than 1,000 rows", async () => {
  const rule = (id: string) =>
    JSON.stringify({ id, name: "No", text: "No.", effects: [{ kind: "ban", bets: ["field"] }] });
  const rules = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`rules/r${at}.json`, rule(`r${at}`)]));
  await published(ann, pack("wide", {}, rules));
  await published(ann, pack("wider", { dependencies: { wide: "*" } }, rules));
  await trial("wide");
  await expect(trial("wider")).rejects.toThrow("A trial may add 1000 products and rules");
});

it("a chip that stalls only in play is benched there, while that table and the others go on", async () => {
  const stall = 'const text = "a".repeat(2e6); for (let i = 0; i < 2e4; i++) text.indexOf("ab");';
  const hook = `onPostResolve(events) { if (events[0]?.stake === 10 && events[0].betId === "pass") { ${stall} } return events; }`;
  await published(ann, pack("stalling", {}, chip(hook)));
  await published(ann, pack("sound", {}, DOUBLING));
  const [stalling, sound] = [await trial("stalling"), await trial("sound")];
  expect(await Promise.all([winOnANatural(stalling), winOnANatural(sound)])).toEqual([10, 20]);
  expect(await server.services.db.fault.findMany({ where: { roomId: stalling.id } })).toMatchObject([
    { code: "TIMED_OUT" },
  ]);
  expect(await winOnANatural(stalling)).toBe(10);
});

it("a server has no pack under development unless it is `boxman dev`", async () => {
  await expect(bob.api.registry.devPack.restart.mutate({ mode: "run" })).rejects.toThrow(/Only `boxman dev`/);
  await expect(bob.api.registry.devPack.files.query()).rejects.toThrow(/Only `boxman dev`/);
  await expect(bob.api.registry.devPack.save.mutate([])).rejects.toThrow(/Only `boxman dev`/);
});

describe("beside the live release", () => {
  const packsAt = async (table: { id: string }) =>
    (await server.services.releases.get((await bob.look(table)).room.release)).packs
      .map(({ manifest }) => `${manifest.name} ${manifest.version}`)
      .filter((name) => !/^(craps|blackjack) /.test(name));

  beforeAll(async () => {
    const { db, releases, registry } = server.services;
    await published(ann, pack("base", {}, DOUBLING));
    await published(ann, pack("addon", { dependencies: { base: "^1.0.0" } }));
    await published(ann, pack("jealous", { conflicts: { rival: "*" } }));
    const { number, releaseId } = await releases.livePublication();
    const live = await releases.get(releaseId);
    const packs = [...live.packs];
    for (const name of ["addon", "jealous"])
      packs.push(...(await registry.versions.playable({ name, version: "1.0.0" }, packs)));
    const { id } = await releases.store(packs, live.profiles);
    await db.$transaction((tx) => releases.publish(tx, { releaseId: id, after: number, authorId: null, note: "" }));
    await published(ann, pack("base", { version: "2.0.0" }));
  });

  it("the gallery names the version that is on public tables when it shows a newer one", async () => {
    const shown = { name: "base", version: "2.0.0", live: false, liveVersion: "1.0.0" };
    expect(await bob.api.registry.pack.query({ name: "base" })).toMatchObject(shown);
    expect((await bob.api.registry.search.query({ search: "base" })).packs).toMatchObject([shown]);
  });

  it("a trial leaves out the live packs that conflict with it, in either direction", async () => {
    await published(bob, pack("rival"));
    await published(bob, pack("hostile", { conflicts: { base: "*" } }));
    expect(await packsAt(await trial("rival"))).toEqual(["base 1.0.0", "addon 1.0.0", "rival 1.0.0"]);
    expect(await packsAt(await trial("hostile"))).toEqual(["jealous 1.0.0", "hostile 1.0.0"]);
  });

  it("a trial of a newer major leaves out the live packs that need the old one, or replaces those that it needs", async () => {
    expect(await packsAt(await trial("base", "2.0.0"))).toEqual(["jealous 1.0.0", "base 2.0.0"]);
    await published(ann, pack("addon", { version: "1.1.0", dependencies: { base: "^2.0.0" } }));
    await published(bob, pack("top", { dependencies: { addon: "^1.0.0", base: "^2.0.0" } }));
    expect(await packsAt(await trial("top"))).toEqual(["jealous 1.0.0", "base 2.0.0", "addon 1.1.0", "top 1.0.0"]);
  });
});

it("a trial of a pack that has only a boss starts under that boss", async () => {
  const boss = { id: "grump", name: "Grump", text: "No field.", effects: [{ kind: "ban", bets: ["field"] }] };
  await published(ann, pack("bossy", {}, { "rules/grump.json": JSON.stringify(boss) }));
  const table = await bob.api.registry.trial.mutate({ name: "bossy", version: "1.0.0", mode: "run", player: "Cy" });
  expect((await bob.look(table)).view.run.boss.id).toBe("bossy/grump");
});

it("the reason for a rejection reaches the pack's owner, and no reviewer's note reaches the public", async () => {
  const [owner, admin] = [await server.user("player"), await server.user("admin")];
  for (const [version, review] of [
    ["1.0.0", "approved"],
    ["1.1.0", "rejected"],
  ]) {
    await published(owner, pack("judged", { version }));
    await admin.api.console.packs.decide.mutate({ name: "judged", version, review, note: `Note on ${version}` });
  }
  const rejected = { version: "1.1.0", rejection: "Note on 1.1.0" };
  expect((await owner.api.registry.pack.query({ name: "judged" })).versions[0]).toMatchObject(rejected);
  expect(await owner.api.registry.own.query()).toMatchObject([{ name: "judged", ...rejected }]);
  expect(JSON.stringify(await bob.api.registry.pack.query({ name: "judged" }))).not.toContain("Note on");
});
