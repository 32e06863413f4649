import { DEFAULT_REGISTRY, GAMES } from "@boxman/catalog";
import { Stream } from "@boxman/engine";
import { afterAll, beforeAll, expect, it } from "vitest";
import { anyMove, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";

let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

const tables = GAMES.flatMap(({ game }) => [
  [game.id, "free"],
  [game.id, "run"],
]);

it.each(tables)(
  "sends no secret of an open %s table (%s) to a player, a spectator, the public or staff",
  async (game, mode) => {
    const [player, admin] = [await server.user("guest"), await server.user("admin")];
    const host = await player.open({ game, mode });
    const { id } = host;
    const spectator = await admin.join(id, "Sam", "spectator");
    const [own, ...others] = await Promise.all([
      player.watch(host),
      admin.watch(spectator),
      server.visitor().watch({ id }),
    ]);
    const toHost = [];
    const toOthers = [];

    // Any move at all, legal or not, so that refusals are looked at too.
    const draws = new Stream("secrets", game);
    let frame = await player.look(host);
    for (let step = 0; step < 120; step++) {
      const moves = frame.moves.filter(
        ({ action, enabled }) => action.type !== "LEAVE_TABLE" && (enabled || step % 4 === 0),
      );
      const answer = await player.attempt(host, anyMove(moves, draws));
      if (answer.body.over) break;
      if (answer.status === 200) frame = answer.body;
      toHost.push(answer.body);
      if (step % 20 !== 0) continue;
      toHost.push(await player.api.rooms.events.query(host), await player.api.history.tables.query());
      toOthers.push(
        await admin.look(spectator),
        await admin.look({ id }),
        await admin.api.rooms.events.query(spectator),
      );
      toOthers.push(await admin.api.lobby.list.query(), await admin.ok("GET", "/api/metrics"));
      toOthers.push(await admin.send("GET", `/api/rooms/${id}/record`), await admin.api.rooms.cards.query({ id }));
    }
    const last = await admin.look({ id });
    await expect.poll(() => [own, ...others].map((each) => each.frame.seq)).toEqual([last.seq, last.seq, last.seq]);
    const whileOpen = ({ updates }) => updates.filter((update) => !update.patch?.some(({ value }) => value?.closed));
    toHost.push(...whileOpen(own));
    toOthers.push(...others.flatMap(whileOpen));

    const { seed, tokenKey } = await server.services.db.room.findUnique({ where: { id } });
    const sent = JSON.stringify([toHost, toOthers]);
    expect(sent).toContain(last.room.seedHash);
    for (const secret of [seed, tokenKey, '"seed"', '"streams"', host.token]) expect(sent).not.toContain(secret);
    const othersEvents = toOthers.flatMap((answer) => answer.events ?? []);
    expect(othersEvents.length).toBeGreaterThan(0);
    expect(othersEvents.filter(({ to }) => to !== undefined)).toEqual([]);
  },
);

it("tells only the player what they have peeked at", async () => {
  const peek = "blackjack/burn-card";
  const others = DEFAULT_REGISTRY.products.filter(({ def }) => def.game === "blackjack" && def.id !== peek);
  await publish(server.services, Object.fromEntries(others.map(({ def }) => [`${def.id}.enabled`, false])));
  const [player, onlooker] = [await server.user("guest"), await server.user("guest")];
  const host = await player.open({ game: "blackjack", mode: "run" });
  const spectator = await onlooker.join(host.id, "Sam", "spectator");
  const watching = await Promise.all([onlooker.watch(spectator), server.visitor().watch({ id: host.id })]);
  let frame = await player.look(host);
  for (const type of ["CHOOSE", "BUY_ITEM", "USE_ITEM"]) {
    const move = frame.moves.find(({ action, enabled }) => enabled && action.type === type);
    if (move) frame = await player.act(host, move.action);
  }
  await expect.poll(() => watching.map((each) => each.frame.seq)).toEqual([frame.seq, frame.seq]);
  expect(JSON.stringify(await player.api.rooms.events.query(host))).toContain('"PEEKED"');
  const sent = JSON.stringify([
    await onlooker.api.rooms.events.query(spectator),
    watching.map(({ updates }) => updates),
  ]);
  expect(sent).toContain('"used"');
  expect(sent).not.toContain('"PEEKED"');
});
