import { readFileSync } from "node:fs";
import { writeArchive } from "@boxman/packs/archive";
import { expect, it, onTestFinished } from "vitest";
import { BUILD, TestServer } from "../../test/test-server.ts";
import { guestPruner } from "../accounts/pruning.ts";
import { seedExamples } from "./examples.ts";

const examples = JSON.parse(readFileSync(new URL("../../../../apps/cli/dist/examples.json", import.meta.url), "utf8"));
const build = { ...BUILD, examples };

async function start(options = {}) {
  const server = await TestServer.start(options);
  onTestFinished(() => server.stop());
  return server;
}

it("a new server's gallery has the examples, and one that is yanked stays so", async () => {
  const server = await start({ build });
  const { db } = server.services;
  await db.user.updateMany({ data: { createdAt: new Date(0) } });
  await guestPruner()(db, 10);
  const { packs } = await server.visitor().ok("GET", "/api/packs");
  expect(packs).toHaveLength(examples.length);
  for (const name of ["forty-designs", "stacked-shoe"]) expect(packs).toContainEqual(expect.objectContaining({ name }));
  expect(await server.visitor().ok("GET", "/api/packs/ten-tricks")).toMatchObject({
    owner: "Boxman",
    review: "approved",
    live: false,
    paths: expect.arrayContaining(["chips/parrot.ts"]),
  });

  await (await server.user("designer")).ok("POST", "/api/packs/ten-tricks/yank");
  await server.restart();
  expect((await server.visitor().send("GET", "/api/packs/ten-tricks")).status).toBe(404);
});

it("a user's pack keeps a name that an example has too", async () => {
  const server = await start();
  const source = { "pack.json": '{"name": "ten-tricks", "version": "0.1.0", "game": "craps"}' };
  await (await server.user("player", "Ann")).ok("POST", "/api/packs", { body: writeArchive(source) });
  await server.restart({ build });
  expect(await server.visitor().ok("GET", "/api/packs/ten-tricks")).toMatchObject({
    owner: "Ann",
    versions: [{ version: "0.1.0" }],
  });
});

it("processes that start together store each example once", async () => {
  const { db, registry } = (await start()).services;
  await Promise.all([1, 2, 3].map(() => seedExamples(db, registry.publisher, examples)));
  expect(await db.packVersion.count()).toBe(examples.length);
});
