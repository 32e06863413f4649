import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { SHIPPED_BUILD } from "../../../test/build.ts";
import { chip, chipPath, refusalOf, ship } from "../../../test/designing.ts";
import { FIXTURES, readFixture } from "../../../test/fixture.ts";
import { newPlace, POSTGRES } from "../../../test/place.ts";
import { TestServer } from "../../../test/test-server.ts";
import { restoreBackup } from "../../database/backup.ts";
import { openStore } from "../../database/open.ts";
import { createLog } from "../../log.ts";

const log = createLog("silent");
const TABLES = JSON.parse(readFixture("0.1.0", "tables.json").toString());
const [SEVEN_OUTS, MAX_BET, BANKROLL] = ["craps.run.sevenOuts", "craps.run.maxBet", "craps.run.bankroll"];
/** Version 0.1.0 did not have this key. */
const LAYOUT_MAX = "craps.run.layoutMax";

/** A build that retunes `standard`, makes the other profiles extend it, and adds `original`. */
function retuned() {
  const profiles = {
    standard: { [SEVEN_OUTS]: 4, [MAX_BET]: 222, [LAYOUT_MAX]: 333 },
    original: {},
    easy: { extends: "standard", [SEVEN_OUTS]: 8 },
    hard: { extends: "standard", [SEVEN_OUTS]: 3 },
    endless: { extends: "standard", "craps.run.lastAnte": 0 },
  };
  return { ...SHIPPED_BUILD, builtIn: { ...SHIPPED_BUILD.builtIn, profiles } };
}

/** Restores what version 0.1.0 stored. A designer there had published a pack, and a bankroll and seven-outs of their own. */
async function oldPlace(change = async (_db) => {}) {
  const place = await newPlace();
  onTestFinished(() => place.remove());
  await restoreBackup(fileURLToPath(new URL("0.1.0/live.backup", FIXTURES)), () => openStore(place, "serve", log));
  const store = await openStore(place, "serve", log);
  await change(store.db).finally(() => store.close());
  return place;
}

const unpublish = async (db) => void (await db.publication.deleteMany({ where: { number: { gt: 1 } } }));

async function serve(place, build = retuned()) {
  const server = await TestServer.start({ place, build });
  onTestFinished(() => server.stop());
  return server;
}

async function newTable(server) {
  const visitor = server.visitor();
  const { release, season } = (await visitor.look(await visitor.open({ mode: "run" }))).room;
  return { season, profiles: (await server.services.releases.get(release)).profiles };
}

async function expectOldRunsToPlayOn(visitor) {
  for (const table of TABLES.filter(({ name }) => name.endsWith("-run"))) {
    expect((await visitor.look(table)).room.season).toBe(1);
    for (const { action, bankrolls } of table.next.slice(0, 15))
      expect((await visitor.act(table, action)).view.seats.map(({ bankroll }) => bankroll)).toEqual(bankrolls);
  }
}

it("publishes the shipped game once, in a new season, where nobody has published", async () => {
  const place = await oldPlace(unpublish);
  const [server] = await Promise.all([place, ...(POSTGRES ? [place] : [])].map((each) => serve(each, SHIPPED_BUILD)));
  const { db, releases } = server.services;
  const { packs, profiles } = SHIPPED_BUILD.builtIn;
  expect(await releases.livePublication()).toMatchObject({
    number: 2,
    releaseId: (await releases.store(packs, profiles)).id,
  });
  expect((await newTable(server)).season).toBe(2);
  expect(await db.audit.count({ where: { actorId: null, subject: "Season 2" } })).toBe(1);
  expect(await db.audit.count({ where: { actorId: null, detail: { contains: "after an upgrade" } } })).toBe(1);
  expect(await server.services.console.upgrades.offer()).toBeNull();
  await expectOldRunsToPlayOn(server.visitor());

  // It goes on following builds. One that only adds a profile keeps the season, and going back publishes nothing.
  const later = { ...SHIPPED_BUILD, builtIn: { ...SHIPPED_BUILD.builtIn, profiles: { ...profiles, more: {} } } };
  for (const build of [later, SHIPPED_BUILD]) {
    await server.restart({ build });
    expect(await newTable(server)).toMatchObject({ season: 2, profiles: { more: {} } });
  }
  expect(await server.services.db.publication.count()).toBe(3);
});

it("publishes nothing by itself where approval is required", async () => {
  const server = await serve(
    await oldPlace(async (db) => {
      await unpublish(db);
      await db.setting.create({ data: { key: "require-approval", value: "true" } });
    }),
  );
  expect((await server.services.releases.livePublication()).number).toBe(1);
  expect(await server.services.console.upgrades.offer()).toMatchObject({ answered: false, ownValueCount: 0 });
});

it("keeps a built-in pack that a designer has pushed, unless they ask for the new one", async () => {
  const server = await serve(undefined, SHIPPED_BUILD);
  const designer = await server.user("designer");
  const { releases, drafts } = designer.api.console;
  const content = await designer.ok("GET", "/api/content");
  content.packs.find(({ name }) => name === "blackjack").files["README.md"] = "Ours.\n";
  expect((await designer.ok("POST", "/api/content?publish=true", { body: content })).published).toBe(2);
  expect(await releases.upgrade.query()).toBeNull();

  const { builtIn } = SHIPPED_BUILD;
  const packs = builtIn.packs.map((pack) => ({ ...pack, hash: [...pack.hash].reverse().join("") }));
  await server.restart({ build: { ...SHIPPED_BUILD, builtIn: { ...builtIn, packs } } });
  expect(await releases.upgrade.query()).toMatchObject({ packs: ["craps"], keptPacks: ["blackjack"] });
  const changedBy = async (request) =>
    Object.keys((await drafts.get.query({ draft: (await releases.draftUpgrade.mutate(request)).id })).fields);
  expect(await changedBy({ numbers: "shipped" })).toEqual(["pack:craps"]);
  expect(await changedBy({ numbers: "shipped", replacePushed: true })).toEqual(["pack:blackjack", "pack:craps"]);
});

it("offers designers a draft with either numbers, which keeps their own changes", async () => {
  const server = await serve(await oldPlace());
  const { api } = await server.user("designer");
  const { releases, drafts, launches } = api.console;
  await ship(api, { [chipPath("ours")]: chip("ours"), "profile:endless": null });
  const before = await newTable(server);
  const offer = await releases.upgrade.query();
  expect(offer).toMatchObject({ answered: false, packs: expect.arrayContaining(["craps"]), newProfiles: ["original"] });
  expect(offer.ownValues).toContainEqual({ profile: "standard", key: SEVEN_OUTS, own: 30, shipped: 4 });
  const draft = async (numbers) => ({
    draft: (await releases.draftUpgrade.mutate({ numbers })).id,
    revision: 0,
    note: "Go",
  });

  const present = await draft("present");
  expect(await draft("present")).toEqual(present);
  const kept = await drafts.publish.mutate(present);
  const { season, profiles } = await newTable(server);
  expect({ season, profiles }).toMatchObject(before);
  expect([profiles.standard[LAYOUT_MAX], Object.keys(profiles)]).toEqual([0, ["easy", "hard", "original", "standard"]]);
  expect(await releases.upgrade.query()).toMatchObject({ answered: true, packs: [], newProfiles: [] });

  const shipped = await draft("shipped");
  expect((await drafts.outlook.mutate(shipped)).startsSeason).toBe(true);
  expect(await refusalOf(launches.create.mutate({ ...shipped, share: 10 }))).toBe("INVALID_REQUEST");
  const after = await drafts.publish.mutate(shipped);
  const numbers = { [MAX_BET]: 222, [LAYOUT_MAX]: 333 };
  const own = { [SEVEN_OUTS]: 30, [BANKROLL]: 5000, "house-craps/ours.size": 50, "extra/double.enabled": true };
  expect(await newTable(server)).toMatchObject({
    season: 2,
    profiles: {
      standard: { ...numbers, ...own },
      hard: { ...numbers, [SEVEN_OUTS]: 3 },
      original: { [LAYOUT_MAX]: 0 },
    },
  });
  expect((await server.services.releases.live()).extending.hard.extends).toBe("standard");
  expect(await releases.upgrade.query()).toBeNull();
  expect(JSON.stringify((await api.history.notes.query()).releases[0])).toContain("0% → 333%");
  await expectOldRunsToPlayOn(server.visitor());

  expect(await releases.rollBackStartsSeason.query({ to: kept })).toBe(true);
  await releases.rollBack.mutate({ to: kept, after });
  expect(await newTable(server)).toMatchObject({ ...before, season: 3 });
});
