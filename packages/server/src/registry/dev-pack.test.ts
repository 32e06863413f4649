import { possessions } from "@boxman/engine";
import { compileOrThrow } from "@boxman/packs/compile";
import { afterEach, beforeEach, expect, it } from "vitest";
import { modeFile } from "../../../packs/test/mode-pack.ts";
import { WORKSHOP } from "../../../packs/test/power-packs.ts";
import { TestServer } from "../../test/test-server.ts";

let server: TestServer;

beforeEach(async () => {
  server = await TestServer.start();
});
afterEach(() => server.stop());

/** Loads a pack as `boxman dev` does at each save, and returns its new table. */
async function save(game: string, files = {}) {
  const { registry, games } = server.services;
  const source = { "pack.json": JSON.stringify({ name: "mine", version: "1.0.0", game }), ...files };
  const pack = await compileOrThrow(
    source,
    games.map((kit) => kit.game),
  );
  await registry.devPack.load([{ pack, source }], game);
  return registry.devPack.report([]).table;
}

async function seatsAt({ id }) {
  const { seats } = (await server.services.rooms.current(id)).table.snapshot.state;
  return { held: seats.flatMap(possessions).map((item) => item.id), choosing: seats.some(({ choice }) => choice) };
}

it.each(["craps", "blackjack"])("a %s run keeps its granted products and its core from save to save", async (game) => {
  const visitor = server.visitor();
  const { catalog } = await server.services.releases.live();
  const productId = catalog.products.find(({ def }) => def.game === game && def.kind === "permanent").def.id;
  await visitor.act(await save(game), { type: "GRANT_PRODUCT", productId });
  await server.services.registry.devPack.restart("run");
  const table = await save(game);
  expect(await seatsAt(table)).toEqual({ held: [productId], choosing: true });

  const [core] = (await visitor.look(table)).choice.options;
  await visitor.act(table, { type: "CHOOSE", option: core.id });
  const { held, choosing } = await seatsAt(await save(game));
  expect([held.toSorted(), choosing]).toEqual([[core.card.id, productId].toSorted(), false]);
});

it("a save keeps upgrades, each modifier's host and a boss with hooks, and doubles no gift", async () => {
  const visitor = server.visitor();
  const { "modes/bench.json": _mode, "pack.json": _manifest, ...files } = WORKSHOP;
  await save("craps", files);
  await server.services.registry.devPack.restart("run");
  const table = await save("craps", files);
  for (const productId of ["mine/patron", "mine/heirloom", "craps/anvil"])
    await visitor.act(table, { type: "GRANT_PRODUCT", productId });
  await visitor.act(table, { type: "GRANT_PRODUCT", productId: "mine/gilded", host: "mine/heirloom" });
  await visitor.act(table, { type: "FORCE_RULE", ruleId: "mine/the-eye" });
  const held = ["mine/patron", "mine/heirloom", "mine/gilded", "craps/anvil", "mine/the-eye", "mine/chisel"];
  expect((await seatsAt(table)).held).toEqual(held);
  await save("craps", files);
  expect((await seatsAt(await save("craps", files))).held).toEqual(held);
});

it("a pack of only bosses opens in a run under its first, or under the one that was last forced", async () => {
  const visitor = server.visitor();
  const boss = (id) => JSON.stringify({ id, name: id, text: "No.", effects: [{ kind: "ban", bets: ["field"] }] });
  const files = { "rules/a.json": boss("a"), "rules/b.json": boss("b") };
  const bossAt = async (table) => (await visitor.look(table)).view.run?.boss?.id;
  const table = await save("craps", files);
  expect(await bossAt(table)).toBe("mine/a");
  await visitor.act(table, { type: "FORCE_RULE", ruleId: "mine/b" });
  await save("craps", files);
  expect(await bossAt(await save("craps", files))).toBe("mine/b");
});

it("a pack opens in its first mode, follows edits to it, and plays on without one that is broken", async () => {
  const starting = (...start) => ({ ...modeFile("deck", { start }), ...modeFile("stake", { extends: "deck" }) });
  const modeAt = async (table) => (await server.visitor().look(table)).room.mode;
  expect(await modeAt(await save("craps", starting("craps/six-appeal")))).toBe("mine/deck");
  await server.services.registry.devPack.restart("mine/stake");
  const table = await save("craps", starting("craps/anvil"));
  expect([await modeAt(table), (await seatsAt(table)).held]).toEqual(["mine/stake", ["craps/anvil"]]);
  expect(await modeAt(await save("craps", starting("craps/nothing")))).toBe("free");
  expect(await modeAt(await save("craps", starting()))).toBe("mine/stake");
});
