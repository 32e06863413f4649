import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, expect, it } from "vitest";
import { png } from "../../../../packages/packs/test/pictures.ts";
import { BONUS, chip, chipPath, SHORT_RUN, ship } from "../../../../packages/server/test/designing.ts";
import { playOut } from "../../../../packages/server/test/play.ts";
import { PASSWORD, TestServer } from "../../../../packages/server/test/test-server.ts";
import type { Visitor } from "../../../../packages/server/test/visitor.ts";
import { BOXMAN } from "../../test/boxman-path.ts";
import { PLAIN_OUTPUT, scratchFolder } from "../../test/run-boxman.ts";
import { filesOf } from "../release/layout.ts";
import { readReleaseFolder } from "../release/read-folder.ts";
import { writeReleaseFolder } from "../release/write-folder.ts";

const ALL_SCOPES = ["release:pull", "release:push", "release:publish"];
const STANDARD = "profiles/standard.json";
const PUMPKIN = "packs/house-craps/chips/pumpkin.ts";

interface Site {
  readonly server: TestServer;
  readonly admin: Visitor;
  readonly key: string;
}

const pulled = mkdtempSync(join(tmpdir(), "boxman-"));
let staging: Site;
let production: Site;

const keyOf = async (visitor: Visitor, scopes?: string[]): Promise<string> =>
  (
    await visitor.ok<{ key: string }>("POST", "/api/auth/api-key/create", {
      body: { name: "ci", scopes, password: PASSWORD },
    })
  ).key;

async function startSite(): Promise<Site> {
  const server = await TestServer.start();
  const admin = await server.user("admin");
  return { server, admin, key: await keyOf(admin, ALL_SCOPES) };
}

/** The servers are in this process, so the command must not block it. */
function release({ server, key }: Site, ...args: string[]): Promise<{ status: unknown; said: string }> {
  const env = { ...PLAIN_OUTPUT, BOXMAN_SERVER: server.url, BOXMAN_API_KEY: key };
  return new Promise((resolve) => {
    execFile(process.execPath, [BOXMAN, "release", ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, said: stdout + stderr }),
    );
  });
}

function bytesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "latin1")]));
}

function put(folder: string, path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text, "latin1");
}

function copyOfPulled(): string {
  const folder = scratchFolder();
  cpSync(pulled, folder, { recursive: true });
  return folder;
}

/** Pushes the pulled content to production over REST, after `change` has edited it. */
function pushed(change: (content) => void, query = "", token = production.key) {
  const { content } = readReleaseFolder(pulled);
  change(content);
  return production.server.visitor().send("POST", `/api/content${query}`, { token, body: content });
}

const filesOfPack = (content, name: string) => content.packs.find((pack) => pack.name === name).files;

beforeAll(async () => {
  [staging, production] = [await startSite(), await startSite()];
  const { admin } = staging;
  // These go live in the opposite of their alphabetical order.
  for (const name of ["zeta", "alpha"]) {
    const rule = { id: "tax", name, text: "Half.", effects: [{ kind: "scale", bets: ["pass"], percent: 50 }] };
    const files = { "pack.json": JSON.stringify({ name, version: "1.0.0", game: "craps" }) };
    const body = writeArchive({ ...files, "rules/tax.json": JSON.stringify(rule) });
    const { hash } = await admin.ok("POST", "/api/packs", { body });
    await admin.api.console.packs.decide.mutate({ name, version: "1.0.0", review: "approved", note: "" });
    await ship(admin.api, { [`pack:${name}`]: hash });
  }
  const event = { starts: "2020-01-01T00:00:00Z", ends: "2120-01-01T00:00:00Z" };
  const harvest = { id: "harvest", name: "Harvest", text: "Été.", art: "art/a.png", start: ["pumpkin"], event };
  await ship(admin.api, {
    ...SHORT_RUN,
    [BONUS]: 77,
    "profile:endless": null,
    "profile:original": null,
    "profile:weekend": true,
    "value:weekend:extends": "standard",
    "value:weekend:craps.run.bankroll": 501,
    "value:standard:house-craps/pumpkin.size": 35,
    [chipPath("pumpkin")]: chip("pumpkin").replaceAll("\n", "\r\n"),
    "file:house-craps:modes/harvest.json": JSON.stringify(harvest),
    "file:house-craps:art/a.png": png(13).toString("base64"),
  });
  expect(await release(staging, "pull", pulled)).toMatchObject({ status: 0 });
}, 240_000);

afterAll(async () => {
  await Promise.all([staging.server.stop(), production.server.stop()]);
  rmSync(pulled, { recursive: true });
});

it("takes a release to a new server with the same bytes, pictures and payouts", async () => {
  const told = await release(production, "push", pulled, "--publish", "--note", "From staging");
  expect(told).toMatchObject({ status: 0, said: expect.stringContaining("It is live, as release 2.") });
  const again = scratchFolder();
  await release(production, "pull", again);
  expect(bytesIn(again)).toEqual(bytesIn(pulled));
  expect(JSON.parse(bytesIn(again)["profiles/weekend.json"])).toEqual({
    extends: "standard",
    "craps.run.bankroll": 501,
  });

  const played = async ({ admin }: Site) => {
    const frames = await playOut(admin, await admin.open({ mode: "house-craps/harvest", seed: "same" }));
    const [{ art }] = (await admin.api.events.list.query()).events;
    return { views: frames.map(({ view }) => view), picture: await admin.ok("GET", art) };
  };
  const { views, picture } = await played(staging);
  expect(views.length).toBeGreaterThan(3);
  expect(await played(production)).toEqual({ views, picture });
  const { entries } = await production.admin.api.console.people.audit.query({ area: "release" });
  expect(entries.find(({ action }) => action === "release.push")).toMatchObject({ detail: { key: "ci" } });
  expect(await release(staging, "push", pulled)).toEqual({
    status: 0,
    said: expect.stringContaining("nothing to push"),
  });
}, 240_000);

it("reads files as editors, git and operating systems leave them, and a pull leaves those alone", () => {
  const folder = copyOfPulled();
  for (const [path, text] of Object.entries(bytesIn(folder))) {
    if (!path.endsWith(".png")) put(folder, path, `\xEF\xBB\xBF${text.replaceAll("\n", "\r\n")}`);
  }
  const reordered = Object.entries(JSON.parse(bytesIn(pulled)[STANDARD])).toReversed();
  put(folder, STANDARD, JSON.stringify(Object.fromEntries(reordered)));
  const litter = [".git/HEAD", "README.md", "packs/.DS_Store", "profiles/Thumbs.db", `${STANDARD}~`, `${PUMPKIN}~`];
  for (const path of litter) put(folder, path, "\xFF");
  const { content } = readReleaseFolder(pulled);
  expect(readReleaseFolder(folder)).toEqual({ content, warnings: [] });
  const before = bytesIn(folder);
  expect(writeReleaseFolder(folder, filesOf(content), false)).toEqual({ written: [], removed: [] });
  expect(bytesIn(folder)).toEqual({ ...before, "release.lock": bytesIn(pulled)["release.lock"] });
  put(folder, "packs/new/pack.json", "{}");
  expect(() => readReleaseFolder(folder)).toThrow("release.json does not list packs/new");
});

it("pulls over its own files only", () => {
  const folder = copyOfPulled();
  const next = filesOf(readReleaseFolder(pulled).content).set(STANDARD, Buffer.from("{}\n"));
  next.delete(PUMPKIN);
  put(folder, "packs/house-craps/chips/mine.ts", "mine");
  put(folder, "notes.txt", "");
  const emptyHash = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  const planted = `${emptyHash}  notes.txt\n${emptyHash}  packs/../notes.txt\n`;
  put(folder, "release.lock", bytesIn(folder)["release.lock"] + planted);
  for (const path of [STANDARD, PUMPKIN]) {
    const untouched = bytesIn(folder);
    put(folder, path, "edited");
    expect(() => writeReleaseFolder(folder, next, false)).toThrow(path);
    expect(bytesIn(folder)).toEqual({ ...untouched, [path]: "edited" });
    put(folder, path, untouched[path]);
  }
  expect(writeReleaseFolder(folder, next, false)).toEqual({ written: [STANDARD], removed: [PUMPKIN] });
  put(folder, STANDARD, "edited");
  expect(writeReleaseFolder(folder, next, true).written).toEqual([STANDARD]);
  expect(bytesIn(folder)).toMatchObject({ "packs/house-craps/chips/mine.ts": "mine", "notes.txt": "" });

  const [linked, elsewhere] = [scratchFolder(), scratchFolder()];
  symlinkSync(elsewhere, join(linked, "profiles"), "junction");
  expect(() => writeReleaseFolder(linked, next, true)).toThrow("profiles must be a plain folder");
  expect(readdirSync(elsewhere)).toEqual([]);
});

it("refuses what a draft would lose, names the file, and leaves no draft", async () => {
  const mistakes: [(content) => unknown, RegExp][] = [
    [({ profiles }) => Object.assign(profiles.hard, { "craps.run.bankrol": 1 }), /^profiles\/hard.json: .*bankroll/],
    [({ profiles }) => delete profiles.standard, /cannot be deleted/],
    [
      (all) => Object.assign(filesOfPack(all, "house-craps"), { "chips/b.ts": "(" }),
      /^packs\/house-craps\/chips\/b.ts:1/,
    ],
    [(all) => Object.assign(filesOfPack(all, "zeta"), { "README.md": "New" }), /Raise the version/],
    [(all) => Object.assign(filesOfPack(all, "zeta"), { "../a.ts": "" }), /^packs\/zeta: .*cannot be a path/],
  ];
  for (const [change, words] of mistakes) expect((await pushed(change)).body.message).toMatch(words);
  expect(await production.admin.api.console.drafts.list.query()).toEqual([]);
});

it("lets a key do only what its scopes and its owner's role allow", async () => {
  const { server, admin } = production;
  const retune = ({ profiles }) => Object.assign(profiles.hard, { "craps.run.bankroll": 333 });
  const status = async (token: string, query = "") => (await pushed(retune, query, token)).status;
  const pull = async (token: string) => (await server.visitor().send("GET", "/api/content", { token })).status;
  const [plain, reader] = [await keyOf(admin), await keyOf(admin, ["release:pull"])];
  expect([await pull(plain), await status(plain), await pull(reader), await status(reader)]).toEqual([
    403, 403, 200, 403,
  ]);
  const headers = { "x-api-key": production.key };
  expect((await server.visitor().send("GET", "/api/trpc/console.drafts.list", { headers })).status).toBe(403);
  const minted = await server
    .visitor()
    .send("POST", "/api/auth/api-key/create", { headers, body: { scopes: ALL_SCOPES } });
  expect(minted.status).toBe(403);
  const unproven = await admin.send("POST", "/api/auth/api-key/create", { body: { scopes: ALL_SCOPES } });
  expect(unproven.body.code).toBe("INVALID_PASSWORD");

  const editor = await server.user("editor");
  await expect(keyOf(editor, ALL_SCOPES)).rejects.toThrow("needs the designer role");
  const writer = await keyOf(editor, ["release:push"]);
  expect([await status(writer, "?publish=true"), await status(writer), await status(writer)]).toEqual([403, 200, 200]);
  expect(await admin.api.console.drafts.list.query()).toMatchObject([{ changes: 1 }]);
  await server.services.people.setRole(null, editor.id, "player");
  expect(await status(writer)).toBe(403);
});

it("waits for an approval, and then publishes another order of packs and another version of a built-in one", async () => {
  const { server, admin } = production;
  await admin.api.console.review.setRequired.mutate({ required: true });
  const change = (content) => {
    const [zeta, alpha] = ["zeta", "alpha"].map((name) => content.packs.findIndex((pack) => pack.name === name));
    [content.packs[zeta], content.packs[alpha]] = [content.packs[alpha], content.packs[zeta]];
    filesOfPack(content, "blackjack")["README.md"] = "From another build.\n";
  };
  const { body: waiting } = await pushed(change, "?publish=true");
  expect(waiting).toMatchObject({
    paths: ["order:packs", "pack:blackjack"],
    obstacles: [{ code: "APPROVAL_REQUIRED" }],
    published: null,
  });
  const { console } = (await server.user("designer")).api;
  const draft = waiting.draft.id;
  const { changes } = await console.drafts.review.query({ draft });
  expect(changes[0].after).toContain("alpha, zeta");
  await console.review.approve.mutate({ draft, revision: (await console.drafts.get.query({ draft })).revision });
  expect((await pushed(change, "?publish=true")).body).toMatchObject({ draft: { id: draft }, published: 3 });
  const { content } = readReleaseFolder(pulled);
  change(content);
  expect(await admin.ok("GET", "/api/content")).toEqual({ number: 3, ...content });
});
