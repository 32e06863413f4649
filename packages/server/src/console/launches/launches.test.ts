import { writeArchive } from "@boxman/packs/archive";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { BONUS, chip, chipPath, draftWith, MIN_BET, refusalOf, SHORT_RUN, ship } from "../../../test/designing.ts";
import { bet, playOut } from "../../../test/play.ts";
import { PASSWORD, TestServer } from "../../../test/test-server.ts";
import { groupOf } from "../../releases/groups.ts";

type Account = Awaited<ReturnType<TestServer["user"]>>;

const HOUR = 3_600_000;

let server: TestServer;
let admin: Account, dee: Account, eve: Account;
let staff: Account["api"]["console"];
const notices = { review: vi.fn(), stopped: vi.fn() };
beforeAll(async () => {
  server = await TestServer.start({ environment: { BOXMAN_LIMITS: "signInsPerMinute=1000,arrivalsPerMinute=1000" } });
  [admin, dee, eve] = [
    await server.user("admin", "Ann"),
    await server.user("designer", "Dee"),
    await server.user("editor", "Eve"),
  ];
  staff = dee.api.console;
  // These tests say when the clock ticks. Those with real processes leave it running.
  await server.services.console.launchClock.stop();
  for (const [name, listener] of Object.entries(notices)) server.services.console.notices.on(name, listener);
});
afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  await requireApproval(false);
  for (const { id, state } of await staff.launches.list.query()) {
    if (state !== "stopped") await staff.launches.stop.mutate({ launch: id });
  }
  vi.clearAllMocks();
});
afterAll(() => server.stop());

let unused = 100;
/** A change that no release has had. */
const fresh = () => ({ [BONUS]: unused++ });
/** A change to another field than `fresh` changes. */
const hotfix = () => ({ "value:standard:blackjack.run.bankroll": 1000 + unused++ });
const requireApproval = (required) => admin.api.console.review.setRequired.mutate({ required });
const live = () => staff.releases.live.query();
const now = async ({ draft }) => ({ draft, revision: (await staff.drafts.get.query({ draft })).revision });
const publish = async (draft, who = dee) =>
  who.api.console.drafts.publish.mutate({ ...(await now(draft)), note: "Go" });
const approve = async (draft, who = dee) => who.api.console.review.approve.mutate(await now(draft));
const edit = (who, { draft }, to) =>
  who.api.console.drafts.edit.mutate({ draft, edits: [{ path: MIN_BET, from: null, to }] });
const launch = async (draft, plan, who = dee) => ({
  launch: await who.api.console.launches.create.mutate({ ...(await now(draft)), note: "Go", ...plan }),
});
const releaseOf = async (visitor) => (await visitor.look(await visitor.open())).room.release;
const audited = async ({ draft }) => {
  const rows = await server.services.db.audit.findMany({ where: { detail: { contains: draft } } });
  return rows.map(({ action }) => action).toSorted();
};

/** Moves the clock, and has the launches attended to by two callers at once. */
async function tickAt(time: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: time });
  const clock = server.services.console.launchClock;
  await Promise.all([clock.tick(), clock.tick()]);
}

/** Returns a new guest in each group of a draft's rollout at 50%. */
async function guestsOf({ draft }) {
  const found = {};
  while (!found.inside || !found.outside) {
    const guest = await server.user("guest");
    found[groupOf({ id: "", draftId: draft, share: 50 }, guest.id).staged ? "inside" : "outside"] = guest;
  }
  return found;
}

describe("a review", () => {
  it("keeps comments on the whole and on a change, and announces a request once", async () => {
    const { draft } = await draftWith(eve.api, fresh());
    const { review } = eve.api.console;
    await review.request.mutate({ draft, text: "Ready" });
    await review.request.mutate({ draft, text: "Ready" });
    expect(notices.review.mock.calls).toEqual([[{ draft, name: "A draft", by: eve.id }]]);
    expect(await staff.drafts.list.query()).toContainEqual(expect.objectContaining({ id: draft, review: "requested" }));
    await staff.review.comment.mutate({ draft, path: BONUS, text: "<b>Why?</b>" });
    expect(await refusalOf(review.comment.mutate({ draft, path: "nothing", text: "Hm" }))).toBe("INVALID_REQUEST");
    await staff.review.sendBack.mutate({ draft, text: "Too strong" });
    expect(await review.get.query({ draft })).toMatchObject({
      requested: false,
      entries: [
        { kind: "requested", author: "Eve", text: "Ready", path: null },
        { kind: "comment", author: "Dee", text: "<b>Why?</b>", path: BONUS },
        { kind: "sentBack", author: "Dee", text: "Too strong" },
      ],
    });
  });

  it("lets a draft out by no road without another's approval, which an edit withdraws and a new name does not", async () => {
    await requireApproval(true);
    const draft = await draftWith(dee.api, fresh());
    const roads = [
      () => publish(draft),
      () => launch(draft, { share: 5 }),
      () => launch(draft, { at: Date.now() + HOUR }),
    ];
    for (const road of roads) expect(await refusalOf(road())).toBe("APPROVAL_REQUIRED");
    expect(await refusalOf(approve(draft))).toBe("FORBIDDEN_OWN_DRAFT");
    await approve(draft, admin);
    await edit(eve, draft, 6);
    expect(await refusalOf(publish(draft))).toBe("APPROVAL_REQUIRED");
    expect(await refusalOf(admin.api.console.review.approve.mutate(draft))).toBe("DRAFT_CONFLICT");
    await approve(draft, admin);
    await approve(draft, admin);
    await staff.drafts.rename.mutate({ draft: draft.draft, name: "Renamed" });
    await publish(draft);
    expect((await audited(draft)).filter((action) => action.includes("approv"))).toEqual([
      "draft.approve",
      "draft.approve",
      "draft.withdraw-approval",
    ]);
  });

  it("needs both approvals of two who wrote a draft together, even if one has since been written over", async () => {
    await requireApproval(true);
    const [written, replaced] = [fresh(), fresh()];
    const draft = await draftWith(dee.api, written);
    const edits = [{ path: BONUS, from: written[BONUS], to: replaced[BONUS] }];
    await admin.api.console.drafts.edit.mutate({ draft: draft.draft, edits });
    await approve(draft);
    expect(await refusalOf(publish(draft))).toBe("APPROVAL_REQUIRED");
    await approve(draft, admin);
    await publish(draft);
  });

  it("withdraws an approval when the draft moves, and ignores one from someone who has lost the role", async () => {
    const draft = await draftWith(eve.api, fresh());
    const given = async () => (await staff.review.get.query(draft)).given;
    await approve(draft);
    await ship(dee.api, hotfix());
    await staff.drafts.move.mutate({ draft: draft.draft, onto: (await live()).release, keep: {} });
    expect(await given()).toBe(false);
    await approve(draft);
    expect(await given()).toBe(true);
    await admin.api.console.people.setRole.mutate({ id: dee.id, role: "editor" });
    expect(await given()).toBe(false);
    await admin.api.console.people.setRole.mutate({ id: dee.id, role: "designer" });
  });
});

describe("a schedule", () => {
  it("closes its draft to edits until it is stopped, and keeps the approval", async () => {
    await requireApproval(true);
    const draft = await draftWith(eve.api, fresh());
    await approve(draft);
    for (const at of [Date.now() - 1, Date.now() + 400 * 24 * HOUR, null]) {
      expect(await refusalOf(launch(draft, { at }))).toBe("INVALID_REQUEST");
    }
    const planned = await launch(draft, { at: Date.now() + HOUR });
    const discarding = () => eve.api.console.drafts.discard.mutate({ draft: draft.draft, discarded: true });
    for (const attempt of [
      () => edit(eve, draft, 7),
      discarding,
      () => launch(draft, { share: 5 }),
      () => publish(draft),
    ]) {
      expect(await refusalOf(attempt())).toBe("DRAFT_CONFLICT");
    }
    await staff.launches.stop.mutate(planned);
    expect(await refusalOf(staff.launches.stop.mutate(planned))).toBe("LAUNCH_CONFLICT");
    const { number } = await live();
    await tickAt(Date.now() + 2 * HOUR);
    expect(await publish(draft)).toBe(number + 1);
  });

  it.each([
    [
      "a change to the same field",
      () => ship(dee.api, fresh()),
      "The two do not go together. Both change craps/six-appeal.bonus in standard.",
    ],
    [
      "a rollback",
      async () => staff.releases.rollBack.mutate({ to: 1, after: (await live()).number }),
      "It was a rollback, which stops whatever is on its way.",
    ],
  ])("stops as soon as %s goes live, and says why", async (_, change, why) => {
    const draft = await draftWith(dee.api, fresh());
    const planned = await launch(draft, { at: Date.now() + HOUR });
    const number = await change();
    const reason = `Release ${number} went live. ${why}`;
    expect(await staff.launches.get.query(planned)).toMatchObject({ state: "stopped", reason });
    expect(notices.stopped.mock.calls).toEqual([[{ ...planned, name: "A draft", authorId: dee.id, reason }]]);
    expect(await staff.drafts.get.query({ draft: draft.draft })).toMatchObject({ state: "open", behind: true });
    await tickAt(Date.now() + 2 * HOUR);
    expect((await live()).number).toBe(number);
  });

  it("stops if it is over a day late, as in a backup that is restored long after", async () => {
    const [before, at] = [await live(), Date.now() + HOUR];
    const planned = await launch(await draftWith(dee.api, fresh()), { at });
    await tickAt(at + 25 * HOUR);
    expect(await staff.launches.get.query(planned)).toMatchObject({
      state: "stopped",
      reason: expect.stringContaining("over a day"),
    });
    expect(await live()).toEqual(before);
  });

  it("takes the changes of releases that do not clash with it, even of one that is due at the same moment", async () => {
    const changes = [fresh(), { "value:standard:craps.run.reward": 77 }, hotfix()];
    const at = Date.now() + HOUR;
    for (const fields of changes.slice(0, 2)) await launch(await draftWith(dee.api, fields), { at });
    const number = await ship(dee.api, changes[2]);
    for (const later of [1, 2]) await tickAt(at + later);
    const { release, number: last } = await live();
    expect([last, notices.stopped.mock.calls]).toEqual([number + 2, []]);
    expect(await staff.catalog.fields.query({ release })).toMatchObject(Object.assign({}, ...changes));
  });

  it("stops at its time if it has lost its approval, its author or its pack, and warns of that beforehand", async () => {
    const version = { name: "eves", version: "1.0.0" };
    const source = { "pack.json": JSON.stringify({ ...version, game: "craps" }), "chips/extra.ts": chip("extra") };
    const { hash } = await eve.ok("POST", "/api/packs", { body: writeArchive(source) });
    await staff.packs.decide.mutate({ ...version, review: "approved", note: "" });
    const leaver = await server.user("designer");
    const { number } = await live();
    for (const [changes, who, lose, why] of [
      [
        fresh(),
        leaver,
        () => admin.api.console.people.setBan.mutate({ id: leaver.id, reason: "Left" }),
        /not be banned/,
      ],
      [{ "pack:eves": hash }, dee, () => eve.ok("POST", "/api/packs/eves/yank"), /yanked/],
      [fresh(), dee, () => requireApproval(true), /needs the approval/],
    ]) {
      const planned = await launch(await draftWith(dee.api, changes), { at: Date.now() + HOUR }, who);
      await lose();
      expect((await staff.launches.get.query(planned)).obstacle).toMatch(why);
      await tickAt(Date.now() + HOUR);
      expect(await staff.launches.get.query(planned)).toMatchObject({
        state: "stopped",
        reason: expect.stringMatching(why),
      });
    }
    expect([(await live()).number, notices.stopped.mock.calls.length]).toEqual([number, 3]);
  });

  it.each([
    ["the hour that is skipped", "2021-03-13T12:00-05:00", "2021-03-14T03:30-04:00"],
    ["the first of the hour that is repeated", "2021-11-06T12:00-04:00", "2021-11-07T01:30-04:00"],
    ["the second of the hour that is repeated", "2021-11-06T12:00-04:00", "2021-11-07T01:30-05:00"],
  ])("fires once, and on time, across a change of daylight saving time: after %s", async (_, planned, due) => {
    vi.stubEnv("TZ", "America/New_York");
    await tickAt(Date.parse(planned));
    const at = Date.parse(due);
    const draft = await draftWith(dee.api, fresh());
    await launch(draft, { at, playerNote: "On time" });
    const { number } = await live();
    const published = [];
    for (const offset of [-2 * HOUR, -HOUR, -1, 0, 1, HOUR, 2 * HOUR]) {
      await tickAt(at + offset);
      published.push((await live()).number - number);
    }
    expect(published).toEqual([0, 0, 0, 1, 1, 1, 1]);
    expect(await live()).toMatchObject({ author: "Dee", playerNote: "On time" });
    expect((await audited(draft)).filter((action) => action.startsWith("release"))).toEqual([
      "release.fire",
      "release.schedule",
    ]);
  });
});

describe("a rollout", () => {
  it("gives its share of players the staged release, by every road, and keeps them in their group", async () => {
    const draft = await draftWith(dee.api, fresh());
    const { inside, outside } = await guestsOf(draft);
    const rollout = await launch(draft, { share: 50, playerNote: "Try it" });
    const { base, release } = await staff.launches.get.query(rollout);
    expect([await releaseOf(inside), await releaseOf(outside), await releaseOf(server.visitor())]).toEqual([
      release,
      base,
      base,
    ]);
    expect((await inside.api.rooms.options.query()).release).toBe(release);
    const firstNotes = async (visitor) => (await visitor.ok("GET", "/api/notes?limit=1")).releases[0];
    expect(await firstNotes(inside)).toMatchObject({ number: null, words: "Try it", items: [{ name: "Six Appeal" }] });
    expect((await firstNotes(outside)).number).toBe((await live()).number);

    const email = "inside@example.com";
    await inside.ok("POST", "/api/auth/sign-up/email", { body: { name: "Ina", email, password: PASSWORD } });
    const { key } = await inside.ok("POST", "/api/auth/api-key/create", { body: { name: "Bot" } });
    const headers = { "x-api-key": key };
    expect([await releaseOf(inside), (await server.visitor().ok("GET", "/api/modes", { headers })).release]).toEqual([
      release,
      release,
    ]);

    const table = await inside.open();
    const lists = async (visitor) => (await visitor.ok("GET", "/api/lobby")).tables.some(({ id }) => id === table.id);
    expect([await lists(inside), await lists(outside), await lists(server.visitor())]).toEqual([true, false, false]);
    expect((await outside.look(await outside.join(table.id, "Friend"))).room.release).toBe(release);
    expect((await staff.launches.report.query(rollout))[0].split).toEqual({ players: 2, hits: 1, off: false });

    const other = await draftWith(dee.api, fresh());
    expect(await refusalOf(launch(other, { share: 5 }))).toBe("LAUNCH_CONFLICT");
    expect((await staff.drafts.get.query({ draft: other.draft })).state).toBe("open");
    expect(await refusalOf(staff.launches.raise.mutate({ ...rollout, share: 49 }))).toBe("LAUNCH_CONFLICT");
    await staff.launches.raise.mutate({ ...rollout, share: 51 });
    expect(await releaseOf(inside)).toBe(release);

    await requireApproval(true);
    expect(await refusalOf(staff.launches.raise.mutate({ ...rollout, share: 60 }))).toBe("APPROVAL_REQUIRED");
    expect(await refusalOf(staff.launches.finish.mutate(rollout))).toBe("APPROVAL_REQUIRED");
    await approve(draft, admin);
    const finishes = await Promise.all([1, 2].map(() => refusalOf(staff.launches.finish.mutate(rollout))));
    expect(finishes.filter((outcome) => outcome === "not refused")).toHaveLength(1);
    expect([await releaseOf(outside), await lists(outside)]).toEqual([release, true]);
    expect(await firstNotes(outside)).toMatchObject({ number: (await live()).number, words: "Try it" });
  });

  it("takes a hotfix to both groups, and stops for one that clashes with it and for a rollback", async () => {
    const changes = fresh();
    const draft = await draftWith(dee.api, changes);
    const { inside, outside } = await guestsOf(draft);
    const rollout = await launch(draft, { share: 50 });
    const fix = hotfix();
    await ship(dee.api, fix);
    const fieldsOf = async (visitor) => staff.catalog.fields.query({ release: await releaseOf(visitor) });
    expect(await fieldsOf(inside)).toEqual({ ...(await fieldsOf(outside)), ...fix, ...changes });
    expect((await fieldsOf(outside))[BONUS]).not.toBe(changes[BONUS]);

    const clashing = await draftWith(dee.api, fresh());
    const clash = "Both change craps/six-appeal.bonus in standard.";
    expect((await staff.drafts.outlook.mutate(clashing)).clashes).toEqual({ [rollout.launch]: clash });
    await publish(clashing);
    expect((await staff.launches.get.query(rollout)).reason).toContain(clash);
    expect(await releaseOf(inside)).toBe((await live()).release);

    const { release, number } = await live();
    await staff.drafts.move.mutate({ draft: draft.draft, onto: release, keep: {}, rest: "draft" });
    const again = await launch(draft, { share: 50 });
    expect(await releaseOf(inside)).not.toBe(release);
    await staff.releases.rollBack.mutate({ to: number - 1, after: number });
    expect((await staff.launches.get.query(again)).state).toBe("stopped");
    expect(await releaseOf(inside)).toBe((await live()).release);
  });

  it("counts each player once, however many runs they play, beside a simulation of the same two releases", async () => {
    await ship(dee.api, SHORT_RUN);
    const draft = await draftWith(dee.api, fresh());
    const { inside, outside } = await guestsOf(draft);
    const rollout = await launch(draft, { share: 50 });
    const play = async (visitor, seed?) => (await playOut(visitor, await visitor.open({ mode: "run", seed }))).at(-1);
    await play(inside, "chosen");
    const won = Number((await play(inside)).view.run.ended === "won");
    await play(inside);
    await outside.api.rooms.close.mutate(await outside.open({ mode: "run" }));
    const { release, base } = await staff.launches.get.query(rollout);
    const id = await staff.launches.predict.mutate({ ...rollout, game: "craps", profile: "standard" });
    expect(await staff.lab.effects.query(draft)).toMatchObject([
      { id, input: { release, against: { release: base } } },
    ]);
    await staff.lab.cancel.mutate({ id });
    const [{ scopes, faults, returns }] = await staff.launches.report.query(rollout);
    expect([faults.live, faults.staged, returns.staged.players]).toEqual([
      { players: 1, hits: 0 },
      { players: 1, hits: 0 },
      0,
    ]);
    expect(scopes).toMatchObject([
      {
        game: "craps",
        profile: "standard",
        wins: { staged: { players: 1, hits: won }, live: { players: 0 }, difference: null },
        abandonment: { staged: { players: 1, hits: 0 }, live: { players: 1, hits: 1 }, clear: false },
      },
    ]);
  });

  it("stops when enough players meet a fault in its new content, and for no fault in the old", async () => {
    // No probe stakes 77, so the validator lets these through.
    const sly = (id) => ({ [chipPath(id)]: chip(id, "(e.stake === 77 ? { ...e, stake: 1 } : e)") });
    await ship(dee.api, sly("old"));
    const draft = await draftWith(dee.api, sly("new"));
    const [one, two] = [(await guestsOf(draft)).inside, (await guestsOf(draft)).inside];
    const rollout = await launch(draft, { share: 50, faultLimit: 2 });
    expect(await staff.releases.benchable.query()).toContainEqual(expect.objectContaining({ id: "house-craps/new" }));
    const stateAfterFault = async (player, id) => {
      const table = await player.open();
      const equip = { type: "EQUIP_CHIP", productId: `house-craps/${id}` };
      for (const action of [equip, bet("field", 77), { type: "ROLL" }]) await player.act(table, action);
      await server.services.console.launchClock.tick();
      return (await staff.launches.get.query(rollout)).state;
    };
    for (const [player, id] of [
      [two, "old"],
      [one, "new"],
      [one, "new"],
    ])
      expect(await stateAfterFault(player, id)).toBe("staged");
    expect(await stateAfterFault(two, "new")).toBe("stopped");
    expect(notices.stopped.mock.calls).toMatchObject([
      [{ reason: "2 players met a fault in its new content: house-craps/new (INVALID_SETTLEMENT)." }],
    ]);
    expect(await releaseOf(one)).toBe((await live()).release);
  });
});

it("tells players what a release changed, in its designer's words for them and never those for staff", async () => {
  const draft = await draftWith(dee.api, {
    [chipPath("bell")]: chip("bell"),
    "value:hard:craps.table.bettors": 1,
    [BONUS]: 20,
  });
  const number = await staff.drafts.publish.mutate({ ...draft, note: "Secret", playerNote: "A bell" });
  await staff.releases.setPlayerNote.mutate({ number, playerNote: "A new bell" });
  const page = await server.visitor().api.history.notes.query({ limit: 1 });
  expect(JSON.stringify(page)).not.toContain("Secret");
  expect(page).toMatchObject({ next: number, releases: [{ number, words: "A new bell", more: 0 }] });
  expect(page.releases[0].items).toMatchObject([
    { change: "changed", what: "settings", game: "craps", details: [expect.stringMatching(/→ 1 \(hard\)$/)] },
    {
      change: "changed",
      name: "Six Appeal",
      text: expect.stringContaining("20%"),
      details: [expect.stringMatching(/^Bonus: \d+% → 20%/)],
    },
    { change: "new", what: "product", name: "bell", text: "Its size is 50%." },
  ]);
  const first = await server.visitor().ok("GET", "/api/notes?cursor=2");
  expect(first).toMatchObject({ next: null, releases: [{ number: 1, items: [] }] });

  const feat = { id: "ring", name: "Ring", text: "Win a run.", measure: "wins" };
  await ship(dee.api, {
    [chipPath("bell")]: chip("bell", "addScore(e, knobs.size)"),
    "file:house-craps:feats/ring.json": JSON.stringify(feat),
  });
  expect((await server.visitor().ok("GET", "/api/notes?limit=1")).releases[0].items).toMatchObject([
    { change: "new", what: "feat", name: "Ring" },
    { change: "changed", name: "bell", details: ["The code behind it has been revised."] },
  ]);
});
