import { fieldAt, fieldPath, profileIn, profileNames } from "@boxman/server/editing";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { TestServer } from "../../../../../packages/server/test/test-server.ts";
import type { Api } from "../../../../../packages/server/test/visitor.ts";
import { DraftSession } from "./draft-session.ts";

// Two designers work through real sessions on a real server, each looking at a page that may be out of date. Every value
// that they type is different. In the end each must be live, unless a designer replaced it while looking at it, or it
// was shown in a conflict.

const KEYS = ["craps/six-appeal.price", "craps.table.bankroll"];
const NAMES = ["hard", "kind"];

let server: TestServer;
let apis: Api["console"][];
let nextValue = 2000;
beforeAll(async () => {
  server = await TestServer.start();
  apis = [(await server.user("designer", "Ann")).api.console, (await server.user("designer", "Bob")).api.console];
});
afterAll(() => server.stop());

/** The values that were typed and must not vanish unnoticed, by path. */
type Owed = Set<string>;

class Designer {
  session: DraftSession;
  base = {};
  readonly api: Api["console"];
  readonly owed: Owed;

  constructor(api: Api["console"], owed: Owed) {
    this.api = api;
    this.owed = owed;
  }

  get draft() {
    const { draft } = this.session.state.get();
    return draft?.state === "open" ? draft : undefined;
  }

  get fields() {
    return { ...this.base, ...this.draft?.fields, ...this.session.state.get().unsaved };
  }

  async open(id?: string) {
    if (this.session) await this.settle(true);
    const { drafts } = this.api;
    this.session = new DraftSession({
      create: () => drafts.create.mutate({ name: "Theirs" }),
      read: (draft, cursor) => drafts.get.query({ draft, cursor }),
      edit: (draft, edits) => drafts.edit.mutate({ draft, edits }),
      baseFields: () => this.base,
      refusalOf: (error) => error.data?.refusal,
      refused: (message) => expect.unreachable(message),
    });
    // The test decides when edits are saved.
    vi.spyOn(this.session as never, "saveLater").mockReturnValue(undefined as never);
    if (id) await this.session.refresh(id);
    await this.look();
  }

  async look() {
    const held = this.session.state.get().draft;
    if (held) await this.session.refresh(held.id);
    const release = this.draft?.base ?? (await this.api.releases.live.query()).release;
    this.base = await this.api.catalog.fields.query({ release });
  }

  saw(path: string, ...values: unknown[]) {
    for (const value of values) this.owed.delete(`${path}=${value}`);
  }

  sawProfile(profile: string, ...sides: object[]) {
    for (const key of KEYS)
      this.saw(fieldPath.value(profile, key), ...sides.map((side) => profileIn(side, profile)[key]));
  }

  type(profile: string, key: string) {
    if (!profileNames(this.fields).includes(profile)) return;
    const path = fieldPath.value(profile, key);
    const from = this.fields[path] ?? null;
    this.saw(path, from);
    this.owed.add(`${path}=${++nextValue}`);
    this.session.edit([{ path, from, to: nextValue }]);
  }

  cloneOrDelete(profile: string) {
    const path = fieldPath.profile(profile);
    if (this.fields[path]) {
      this.sawProfile(profile, this.fields);
      return this.session.edit([{ path, from: true, to: null }]);
    }
    const key = KEYS[nextValue % 2];
    const values = {
      ...Object.fromEntries(Object.keys(profileIn(this.fields, profile)).map((old) => [old, null])),
      [key]: ++nextValue,
    };
    this.owed.add(`${fieldPath.value(profile, key)}=${nextValue}`);
    const edits = Object.entries(values).map(([each, to]) => {
      const at = fieldPath.value(profile, each);
      return { path: at, from: this.fields[at] ?? null, to };
    });
    this.session.edit([{ path, from: null, to: true, clones: true }, ...edits]);
  }

  /** Saves, and answers every dialog that comes up. */
  async settle(keepMine: boolean) {
    for (let round = 0; ; round++) {
      expect(round, `Answering does not end ${JSON.stringify(this.session.state.get().clashes)}`).toBeLessThan(10);
      await this.session.saved().catch(() => {});
      const { draft, stranded, trouble, clashes } = this.session.state.get();
      expect(trouble).toBeNull();
      if (stranded) {
        await this.api.drafts.discard.mutate({ draft: draft.id, discarded: false }).catch(() => {});
      } else if (clashes.length === 0) return this.look();
      await this.look();
      for (const clash of clashes) {
        const field = fieldAt(clash.path);
        // Only the side that the designer gives up is excused.
        if (field.kind === "value") this.saw(clash.path, keepMine ? clash.theirs : clash.mine);
        else if (keepMine && clash.theirs) this.sawProfile(field.profile, this.fields);
        else if (!keepMine) for (const { path, to } of clash.values ?? []) this.saw(path, to);
        this.session.resolve(clash, keepMine ? "mine" : "theirs");
      }
    }
  }

  async moveAndPublish(keepMine: boolean, publishes: boolean) {
    await this.settle(keepMine);
    const draft = this.draft?.id;
    if (!draft) return;
    const { drafts, catalog } = this.api;
    if (this.draft.behind) {
      const { live, clashes } = await drafts.arrivals.query({ draft });
      const givenUp = keepMine ? await catalog.fields.query({ release: live }) : this.fields;
      for (const { path, field } of clashes) {
        if (field.kind === "profile") this.sawProfile(field.profile, givenUp);
        else this.saw(path, givenUp[path]);
      }
      await drafts.move.mutate({ draft, onto: live, keep: {}, rest: keepMine ? "draft" : "live" });
      await this.look();
    }
    if (!publishes) return;
    await drafts.publish.mutate({ draft, revision: this.draft.revision, note: "A note" }).catch(async (error) => {
      expect(error.data?.refusal).toBe("NOTHING_TO_PUBLISH");
      await drafts.discard.mutate({ draft, discarded: true });
    });
    await this.look();
  }
}

const step = fc.record({
  who: fc.constantFrom(0, 1),
  does: fc.constantFrom(
    ..."type type type type profile profile save save look join leave discard move publish".split(" "),
  ),
  profile: fc.constantFrom(...NAMES),
  key: fc.constantFrom(...KEYS),
  keepMine: fc.boolean(),
});

it("loses no edit of two designers who edit, discard, move and publish at random", { timeout: 300_000 }, async () => {
  let typed = 0;
  for (const steps of fc.sample(fc.array(step, { minLength: 30, maxLength: 30 }), {
    seed: 17,
    numRuns: 12,
    unbiased: true,
  })) {
    const owed: Owed = new Set();
    const designers = apis.map((api) => new Designer(api, owed));
    for (const designer of designers) await designer.open();
    const discarded = new Set<string>();
    for (const { who, does, profile, key, keepMine } of steps) {
      const [me, other] = [designers[who], designers[1 - who]];
      if (does === "type") me.type(profile, key);
      else if (does === "profile") me.cloneOrDelete(profile);
      else if (does === "save") await me.settle(keepMine);
      else if (does === "look") await me.look();
      else if (does === "join" || does === "leave") await me.open(does === "join" ? other.draft?.id : undefined);
      else if (does !== "discard") await me.moveAndPublish(keepMine, does === "publish");
      else {
        await me.settle(keepMine);
        if (me.draft) discarded.add((await me.api.drafts.discard.mutate({ draft: me.draft.id, discarded: true })).id);
        await me.look();
      }
    }
    const [ann, bob] = designers;
    await bob.open();
    await ann.open();
    for (const draft of discarded) await ann.api.drafts.discard.mutate({ draft, discarded: false }).catch(() => {});
    for (const [index, { id }] of (await ann.api.drafts.list.query()).entries()) {
      await ann.open(id);
      await ann.moveAndPublish(index % 2 === 0, true);
    }
    await ann.open();
    const live = new Set(Object.entries(ann.base).map(([path, value]) => `${path}=${value}`));
    expect(
      [...owed].filter((edit) => !live.has(edit)),
      JSON.stringify(steps),
    ).toEqual([]);
    typed += owed.size;
  }
  expect(typed).toBeGreaterThan(12);
});
