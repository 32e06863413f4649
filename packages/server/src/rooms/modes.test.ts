import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { possessions } from "@boxman/engine";
import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { FAIR } from "../../../packs/test/mode-pack.ts";
import { draftWith, refusalOf, ship } from "../../test/designing.ts";
import { bet } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";
import { verifyRecord } from "./verify.ts";

let server: TestServer;
let admin: Visitor;
let hash: string;

beforeAll(async () => {
  server = await TestServer.start();
  admin = await server.user("admin");
  await admin.ok("POST", "/api/packs", { body: writeArchive(FAIR) });
  ({ hash } = await admin.api.registry.pack.query({ name: "fair" }));
});
afterAll(() => server.stop());

const tableOf = async ({ id }) => (await server.services.rooms.current(id)).table;
const owned = async (seat) =>
  Object.fromEntries(
    (await tableOf(seat)).snapshot.state.seats.map((each) => [each.id, possessions(each).map(({ id }) => id)]),
  );

it("lets anyone try a published pack's mode before it is live", async () => {
  const visitor = server.visitor();
  expect((await visitor.api.registry.pack.query({ name: "fair" })).modes[0]).toMatchObject({ name: "Harvest" });
  expect(await visitor.ok("GET", "/api/modes")).toMatchObject({
    modes: expect.not.arrayContaining([expect.objectContaining({ name: "Harvest" })]),
  });
  const trial = await visitor.api.registry.trial.mutate({
    name: "fair",
    version: "1.0.0",
    mode: "fair/harvest",
    player: "Cy",
  });
  expect((await visitor.look(trial)).room).toMatchObject({ kind: "trial", mode: "fair/harvest", ranked: false });
  expect((await owned(trial)).Cy).toEqual(["craps/the-farmer", "fair/pumpkin"]);
});

describe("once its pack is live, a mode", () => {
  beforeAll(async () => {
    await admin.api.console.packs.decide.mutate({ name: "fair", version: "1.0.0", review: "approved", note: "" });
    await ship(admin.api, { "pack:fair": hash });
  });

  it("is listed, for its own game", async () => {
    const { modes } = await admin.ok("GET", "/api/modes?game=craps");
    expect(modes.find(({ id }) => id === "fair/late-harvest")).toMatchObject({
      name: "Late Harvest",
      group: "Stakes",
      profile: "standard",
      start: [{ name: "Pumpkin" }, { name: "Lodestone" }, { name: "The Purist" }],
    });
    expect(JSON.stringify(await admin.ok("GET", "/api/modes?game=blackjack"))).not.toContain("fair/");
    expect((await admin.ok("GET", "/api/openapi.json")).paths).toHaveProperty(["/api/modes", "get"]);
  });

  it("gives every seat its products, also those that come later, and offers no core beside its own", async () => {
    const ann = await admin.open({ mode: "fair/harvest" });
    const bo = await server.visitor().join(ann.id, "Bo");
    await admin.act(bo, { type: "TAKE_SHOOTER_SEAT" });
    await admin.act(ann, { type: "ADD_BOT_SHOOTER" });
    const [bettor, shooter] = [["craps/the-farmer", "fair/pumpkin"], ["craps/lodestone"]];
    expect(await owned(ann)).toEqual({
      Ann: bettor,
      Bo: bettor,
      "Ann:shooter": shooter,
      "Bo:shooter": shooter,
      "house:bot": shooter,
    });
    const { choice, room } = await admin.look(bo);
    expect(choice).toBeNull();
    expect(room).toMatchObject({ mode: "fair/harvest", modeName: "Harvest", profile: "fair/harvest", ranked: true });
    const { state } = (await tableOf(ann)).snapshot;
    expect([state.seats[0].ledger.balance, state.run.boss]).toEqual([520, "fair/crow"]);
    expect((await admin.ok("GET", "/api/lobby")).tables[0]).toMatchObject({
      mode: "fair/harvest",
      modeName: "Harvest",
    });
  });

  it("keeps its own rows out of free play, plain runs and other modes", async () => {
    const pool = async (mode) => {
      const { content } = (await tableOf(await admin.open({ mode }))).controller;
      const rows = [...content.enabled, ...[...content.rules.values()].filter(({ enabled }) => enabled)];
      return rows
        .filter(({ id }) => /^fair\/|hot-tip|scratch-card|the-miser/.test(id))
        .map(({ id }) => id)
        .toSorted();
    };
    const usual = ["craps/hot-tip", "craps/scratch-card", "craps/the-miser"];
    for (const mode of ["free", "run", "fair/lean"]) expect(await pool(mode)).toEqual(usual);
    expect(await pool("fair/harvest")).toEqual(["fair/crow", "fair/pumpkin"]);
    expect(await pool("fair/late-harvest")).toEqual(["craps/hot-tip", "fair/crow", "fair/pumpkin"]);
    const equipped = await admin.attempt(await admin.open(), { type: "EQUIP_CHIP", productId: "fair/pumpkin" });
    expect(equipped.body.code).toBe("UNKNOWN_PRODUCT");
    expect(JSON.stringify(await admin.api.rooms.cards.query({ game: "craps" }))).not.toContain("Pumpkin");
  });

  it.each([
    [{ mode: "fair/harvst" }, "UNKNOWN_MODE", /Did you mean "fair\/harvest"/],
    [{ mode: "fair/harvest", game: "blackjack" }, "UNKNOWN_MODE", /a mode of craps/],
    [{ mode: "harvest" }, "INVALID_REQUEST", /free, run or a mode's id/],
    [{ mode: "fair/harvest", profile: "easy" }, "INVALID_REQUEST", /Leave profile out/],
    [{ mode: "free", profile: "fair/harvest" }, "INVALID_REQUEST", /no free play/],
  ])("refuses %j", async (request, code, words) => {
    const { status, body } = await admin.send("POST", "/api/rooms", {
      body: { game: "craps", player: "Ann", ...request },
    });
    expect({ status, ...body }).toMatchObject({ status: 400, code, message: expect.stringMatching(words) });
  });

  it("has a board of its own, plays on after a restart, and leaves a record that verifies", async () => {
    const seat = await admin.open({ mode: "fair/late-harvest" });
    await admin.act(seat, bet("pass"));
    await server.restart();
    for (const action of [{ type: "ROLL" }, { type: "LEAVE_TABLE" }]) await admin.act(seat, action);
    const board = (profile) => admin.api.history.bestRuns.query({ game: "craps", profile });
    expect(await board("fair/late-harvest")).toMatchObject([{ roomId: seat.id }]);
    expect([await board("standard"), await board("fair/harvest")]).toEqual([[], []]);
    expect((await admin.api.history.tables.query({})).tables[0]).toMatchObject({
      id: seat.id,
      modeName: "Late Harvest",
    });
    const record = JSON.stringify(await admin.ok("GET", `/api/rooms/${seat.id}/record`));
    const verdict = await verifyRecord([record], { games: GAMES.map(({ game }) => game), trusted: BUILT_IN_PACKS });
    expect(verdict).toMatchObject({ actions: 6, replayed: 6 });
  });

  it("follows an edit to the profile that it extends, and stops that profile from being deleted", async () => {
    await ship(admin.api, { "value:hard:craps.run.sevenOuts": 3, "value:hard:craps.run.bankroll": 900 });
    const { state } = (await tableOf(await admin.open({ mode: "fair/lean" }))).snapshot;
    expect([state.run.sevenOutsAllowed, state.seats[0].ledger.balance]).toEqual([3, 200]);
    const draft = await draftWith(admin.api, { "profile:hard": null });
    expect(await refusalOf(admin.api.console.drafts.publish.mutate({ ...draft, note: "No" }))).toBe("UNKNOWN_PROFILE");
  });
});
