import { afterAll, beforeAll, expect, it } from "vitest";
import { playOut } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";

let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start({ environment: { BOXMAN_LIMITS: "openTablesPerUser=2" } });
});
afterAll(() => server.stop());

it("treats a key of under 16 characters as absent when the caller has no account", async () => {
  const [ann, bo] = [server.visitor(), server.visitor()];
  const [short, long] = ["k".repeat(15), "k".repeat(16)];
  const open = (visitor, idempotencyKey) => visitor.open({ visibility: "invite", idempotencyKey });
  const { id } = await open(ann, short);
  expect((await open(bo, short)).id).not.toBe(id);
  expect(await open(ann, long)).toEqual(await open(ann, long));

  const join = async (player, idempotencyKey) =>
    (await bo.send("POST", `/api/rooms/${id}/join`, { body: { player, role: "bettor", idempotencyKey } })).body;
  await join("Cy", short);
  expect(await join("Cy", short)).toMatchObject({ code: "PLAYER_ID_TAKEN" });
  expect(await join("Di", long)).toEqual(await join("Di", long));
});

it("counts preview and trial tables against the limit on open tables", async () => {
  const user = await server.user("guest");
  const { rooms, releases } = server.services;
  const release = await releases.live();
  const request = { game: "craps", mode: "free", player: "Ann" } as const;
  const preview = () => user.api.preview.open.mutate({ ...request, release: release.id });
  const caller = { address: "127.0.0.1", identify: () => server.services.auth.identify({ cookie: user.cookie }) };
  const trial = () => rooms.createPrivate(request, caller, "trial", release);
  const [first] = [await preview(), await trial()];
  for (const open of [preview, trial, () => user.open()]) await expect(open()).rejects.toThrow("2 tables open");
  await user.api.rooms.close.mutate(first);
  await preview();
});

it("ranks an invite-only run among the best without giving away its id", async () => {
  const visitor = server.visitor();
  const listed = await visitor.open({ mode: "run", player: "Listed" });
  const invited = await visitor.open({ mode: "run", player: "Invited", visibility: "invite" });
  for (const seat of [listed, invited]) await playOut(visitor, seat);
  const runs = await visitor.api.history.bestRuns.query({ game: "craps" });
  expect(Object.fromEntries(runs.map(({ players, roomId }) => [players, roomId]))).toEqual({
    Listed: listed.id,
    Invited: null,
  });
  expect(JSON.stringify(runs)).not.toContain(invited.id);
});
