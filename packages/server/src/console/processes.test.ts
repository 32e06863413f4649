import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { BONUS, chip, draftWith, MIN_BET, refusalOf } from "../../test/designing.ts";
import { newPlace, type Place, POSTGRES } from "../../test/place.ts";
import { boxman, ServerProcess } from "../../test/server-process.ts";
import { Visitor } from "../../test/visitor.ts";

describe.runIf(POSTGRES)("the console, on two server processes that share PostgreSQL", () => {
  let place: Place;
  let one: ServerProcess, two: ServerProcess;
  let ann: Visitor, bob: Visitor;
  const soon = { timeout: 20_000 };

  async function signUp({ url }: ServerProcess, name: string, role?: string) {
    const visitor = await new Visitor(url).signUp(name);
    if (role) expect((await boxman(place, ["user", "role", `${name.toLowerCase()}@example.com`, role])).status).toBe(0);
    return visitor;
  }

  async function approvedPack(owner: Visitor, name: string) {
    const version = { name, version: "1.0.0" };
    const source = { "pack.json": JSON.stringify({ ...version, game: "craps" }), "chips/extra.ts": chip("extra") };
    const { hash } = await owner.ok("POST", "/api/packs", { body: writeArchive(source) });
    await ann.api.console.packs.decide.mutate({ ...version, review: "approved", note: "" });
    return { [`pack:${name}`]: hash };
  }

  beforeAll(async () => {
    place = await newPlace();
    one = await ServerProcess.start(place);
    two = await ServerProcess.start(place);
    [ann, bob] = [await signUp(one, "Ann", "admin"), await signUp(two, "Bob", "designer")];
  });
  afterAll(async () => {
    for (const visitor of [ann, bob]) visitor.disconnect();
    await Promise.all([one.kill(), two.kill()]);
    await place.remove();
  });

  it("benches a product at a table on the other process, and lifts the benching there too", async () => {
    const player = new Visitor(two.url);
    const equip = { type: "EQUIP_CHIP", productId: "craps/six-appeal" };
    const table = await player.open();
    await player.act(table, equip);
    await ann.api.console.releases.bench.mutate({ product: equip.productId, reason: "An exploit" });
    await expect.poll(async () => (await player.look(table)).view.seats[0].slots, soon).toEqual([]);
    await ann.api.console.releases.unbench.mutate({ product: equip.productId });
    await expect.poll(async () => (await player.attempt(await player.open(), equip)).status, soon).toBe(200);
  });

  it("stops a banned designer's edits, seat and pack on the other process", async () => {
    const cy = await signUp(two, "Cy", "designer");
    const [table, draft] = [await cy.open(), await draftWith(bob.api, await approvedPack(cy, "cys"))];
    await ann.api.console.people.setBan.mutate({ id: cy.id, reason: "Cheating" });
    expect(await refusalOf(draftWith(cy.api, { [BONUS]: 1 }))).toBe("BANNED");
    await expect.poll(async () => (await cy.attempt(table, { type: "NOTHING" })).body.code, soon).toBe("BANNED");
    expect(await bob.api.console.drafts.obstacles.query(draft)).toMatchObject([{ code: "PACK_NOT_APPROVED" }]);
  });

  it("stops passing and publishing a draft once its pack is yanked on the other process", async () => {
    const owner = await signUp(one, "Mo");
    const draft = await draftWith(bob.api, await approvedPack(owner, "mos"));
    const { drafts } = bob.api.console;
    expect(await drafts.obstacles.query(draft)).toEqual([]);
    await owner.ok("POST", "/api/packs/mos/1.0.0/yank");
    expect(await drafts.obstacles.query(draft)).toMatchObject([{ code: "PACK_NOT_APPROVED" }]);
    expect(await refusalOf(drafts.publish.mutate({ ...draft, note: "Too late" }))).toBe("PACK_NOT_APPROVED");
    expect((await new Visitor(two.url).send("GET", "/api/packs/mos/1.0.0/archive")).status).toBe(404);
  });

  it("lets one of two designers' simultaneous edits to a field through, and publishes both of their other edits", async () => {
    const { draft } = await draftWith(ann.api, {});
    const onData = vi.fn();
    bob.connect().console.drafts.watch.subscribe({ draft }, { onData });
    await vi.waitFor(() => expect(onData).toHaveBeenCalled(), soon);
    const edit = (who, path, from, to) => who.api.console.drafts.edit.mutate({ draft, edits: [{ path, from, to }] });
    await edit(ann, MIN_BET, null, 6);
    await vi.waitFor(() => expect(onData).toHaveBeenCalledTimes(2), soon);

    let value = null;
    for (let round = 0; round < 10; round++) {
      const answers = await Promise.all([ann, bob].map((who, n) => edit(who, BONUS, value, 100 + round * 2 + n)));
      const clashes = answers.flatMap((answer) => answer.clashes);
      value = (await bob.api.console.drafts.get.query({ draft })).fields[BONUS];
      expect(clashes).toMatchObject([{ theirs: value, editor: value % 2 ? "Bob" : "Ann" }]);
    }
    const { draft: last } = await edit(bob, "value:standard:craps.table.bettors", null, 5);
    await ann.api.console.drafts.publish.mutate({ draft, revision: last.revision, note: "Together" });
    expect(await bob.api.console.catalog.fields.query(await bob.api.console.releases.live.query())).toMatchObject({
      [MIN_BET]: 6,
      [BONUS]: value,
      "value:standard:craps.table.bettors": 5,
    });
  });
});
