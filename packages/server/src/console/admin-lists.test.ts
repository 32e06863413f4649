import { afterAll, beforeAll, expect, it } from "vitest";
import { TestServer } from "../../test/test-server.ts";
import type { Api } from "../../test/visitor.ts";
import { PAGE_SIZE } from "../rooms/paging.ts";

let server: TestServer;
let people: Api["console"]["people"];

beforeAll(async () => {
  server = await TestServer.start();
  people = (await server.user("admin")).api.console.people;
});
afterAll(() => server.stop());

it("searches people and the audit log for the very characters that were typed", async () => {
  const names = ["a_b", "axb", "50% off", "back\\slash", "Wow!", "Émile McCoy"];
  await server.services.db.user.createMany({
    data: names.map((name, n) => ({ id: `named${n}`, name, email: `named${n}@example.com` })),
  });
  const found = async (search) =>
    (await people.list.query({ search, group: "accounts" })).people.map(({ name }) => name);
  const searches = ["_", "A_B", "%", "\\", "!", "émile", "mccoy", "NAMED1@", "a%b"];
  expect(await Promise.all(searches.map(found))).toEqual([0, 0, 2, 3, 4, 5, 5, 1].map((n) => [names[n]]).concat([[]]));

  const logged = async (area) => (await people.audit.query({ area })).entries.length;
  expect(await Promise.all(["user", "%", "u_er", "user\\"].map(logged))).toEqual([1, 0, 0, 0]);
});

it("pages through a group's matches, newest first, even when several were made at once", async () => {
  const ids = Array.from({ length: PAGE_SIZE + 9 }, (_, n) => `paged${100 + n}`);
  // Older guests with no session would be pruned meanwhile.
  const now = Date.now();
  await server.services.db.user.createMany({
    data: ids.map((id, n) => ({ id, name: "Guest", email: id, role: "guest", createdAt: new Date(now + (n >> 2)) })),
  });
  const query = { search: "paged", group: "guests" };
  const first = await people.list.query(query);
  const second = await people.list.query({ ...query, cursor: first.next });
  expect([...first.people, ...second.people].map(({ id }) => id)).toEqual(ids.toReversed());
  expect(second.next).toBeNull();
  expect((await people.list.query({ search: "", group: "staff" })).people).toMatchObject([{ role: "admin" }]);
});
