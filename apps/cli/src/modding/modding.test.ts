import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { GAMES } from "@boxman/catalog";
import { productPaths, readPackFolder } from "@boxman/packs";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { zipOf } from "../../../../packages/packs/test/zip.ts";
import { TestServer } from "../../../../packages/server/test/test-server.ts";
import { Visitor } from "../../../../packages/server/test/visitor.ts";
import { gettingStarted } from "../../../web/src/gallery/getting-started.ts";
import { BOXMAN } from "../../test/boxman-path.ts";
import { blocksOf, GUIDE_SERVER } from "../../test/guide.ts";
import { filesToCheck } from "./watch-folder.ts";

const inRepository = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "boxman modding "));
let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

function run(script: string, args: string[], env: object = {}) {
  const options = { cwd: folder, env: { ...process.env, NO_COLOR: "1", BOXMAN_API_KEY: undefined, ...env } };
  return new Promise<{ status: unknown; out: string; err: string }>((resolve) => {
    execFile(process.execPath, [script, ...args], options, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    );
  });
}

const boxman = (args: string[], env?: object) => run(BOXMAN, args, env);

it("the gallery gives the commands of the modder's guide", () => {
  const guide = blocksOf("docs/modders.md").flatMap(({ text }) =>
    text.replaceAll("lucky-fours", "my-pack").split("\n"),
  );
  expect(guide).toEqual(expect.arrayContaining(gettingStarted(GUIDE_SERVER).split("\n")));
});

it("no page asks npm for a package by a name that Boxman does not own", () => {
  const docs = readdirSync(inRepository("docs")).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...docs.map((name) => `docs/${name}`)]) {
    const byName = /(npx|npm (i|install|exec))( -\S+)* (boxman|@boxman\/sdk)(?![\w-])/;
    expect(readFileSync(inRepository(page), "utf8"), page).not.toMatch(byName);
  }
});

it("the modder's guide leads from `new` to a player winning with its chip", async () => {
  const modder = await server.user("player");
  const { key } = await modder.ok<{ key: string }>("POST", "/api/auth/api-key/create", { body: { name: "guide" } });
  const ran: string[] = [];
  // This takes the guide's steps without npm. scripts/check-install.ts takes them as they are written.
  for (const { language, path, text } of blocksOf("docs/modders.md")) {
    const command = /(?:\.tgz|npm run) (new|check|publish)/.exec(text)?.[1];
    if (language !== "sh") writeFileSync(join(folder, "lucky-fours", path), text);
    else if (command) {
      const result = await boxman([command, "lucky-fours"], { BOXMAN_API_KEY: key, BOXMAN_SERVER: server.url });
      expect(result).toMatchObject({ status: 0, err: expect.not.stringMatching(/warning|boxman:/) });
      ran.push(result.out);
    }
  }
  expect(ran.slice(1)).toEqual([
    "✓ lucky-fours 1.0.0: 3 products, 0 rules, 6 scenarios\n",
    expect.stringContaining("/packs/lucky-fours"),
  ]);

  const player = server.visitor();
  const equip = { type: "EQUIP_CHIP", productId: "lucky-fours/little-joe" };
  expect((await player.attempt(await player.open(), equip)).body.code).toBe("UNKNOWN_PRODUCT");

  const { packs, drafts } = (await server.user("designer")).api.console;
  const [submitted] = await packs.queue.query({ review: "pending" });
  await packs.decide.mutate({ name: "lucky-fours", version: "1.0.0", review: "approved", note: "" });
  const { id: draft } = await drafts.create.mutate({ name: "Lucky fours" });
  await drafts.edit.mutate({ draft, edits: [{ path: "pack:lucky-fours", from: null, to: submitted?.hash ?? "" }] });
  const { revision } = await drafts.get.query({ draft });
  await drafts.publish.mutate({ draft, revision, note: "Adds Lucky Fours" });
  expect(await player.ok("GET", "/api/packs/lucky-fours")).toMatchObject({ review: "approved", live: true });

  const table = await player.open({ seed: "guide" });
  await player.act(table, equip);
  type View = { history: number[][]; seats: { bankroll: number }[] };
  for (let rolls = 0; ; rolls++) {
    expect(rolls).toBeLessThan(90);
    await player.attempt(table, { type: "START_ROUND" });
    const before = (await player.act<View>(table, { type: "PLACE_BET", betId: "field", amount: 10 })).view;
    const { view } = await player.act<View>(table, { type: "ROLL" });
    if (view.history.at(-1)?.reduce((a, b) => a + b) !== 4) continue;
    expect((view.seats[0]?.bankroll ?? 0) - (before.seats[0]?.bankroll ?? 0)).toBe(10 + 20);
    break;
  }

  const yank = (...args: string[]) =>
    boxman(["yank", "lucky-fours", ...args], { BOXMAN_API_KEY: key, BOXMAN_SERVER: server.url });
  expect(await Promise.all([yank(), yank("."), yank("2.0.0")])).toMatchObject([
    { status: 2 },
    { status: 2 },
    { status: 1 },
  ]);
  expect((await fetch(`${server.url}/api/packs/lucky-fours`)).status).toBe(200);
  expect(await yank("1.0.0")).toMatchObject({ status: 0 });
  expect((await fetch(`${server.url}/api/packs/lucky-fours`)).status).toBe(404);
});

describe("a new pack", () => {
  beforeAll(() => boxman(["new", "Crème Brûlée"]));
  const pack = join(folder, "Crème Brûlée");

  it("type-checks in an editor with nothing installed", async () => {
    expect(await run(inRepository("node_modules/typescript/bin/tsc"), ["-p", pack])).toMatchObject({
      status: 0,
      out: "",
    });
  });

  it.each(GAMES.map(({ game }) => game.id))("of %s passes the check, scenarios and all", async (game) => {
    await boxman(["new", `first-${game}`, "--game", game]);
    const source = readPackFolder(join(folder, `first-${game}`));
    expect(JSON.parse(source["pack.json"]).game).toBe(game);
    const report = JSON.parse((await boxman(["check", `first-${game}`, "--json"])).out);
    expect(report.problems).toEqual([]);
    expect(report.scenarios).toBeGreaterThan(productPaths(source).length);
  });

  it("is refused a name that could not be published", async () => {
    for (const name of ["craps", "house-wine"]) {
      expect(await boxman(["new", name])).toMatchObject({ status: 2, err: expect.stringContaining("reserved") });
    }
  });

  it("names a mistyped field of its manifest, with the file and the nearest", async () => {
    await boxman(["new", "typo"]);
    const manifest = join(folder, "typo/pack.json");
    writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"description"', '"descripton"'));
    expect((await boxman(["pack", "typo"])).err).toMatch(/pack\.json: .*Did you mean "description"/);
    expect((await boxman(["check", "typo"])).out).toMatch(/pack\.json:5 .*\n.*\n +line 5 +"descripton": /);
  });

  it("is never written over another", async () => {
    expect(await boxman(["new", pack])).toMatchObject({ status: 2, err: expect.stringContaining("is not empty") });
  });

  it("packs to the same bytes after its files are touched", async () => {
    const first = JSON.parse((await boxman(["pack", pack, "--json"])).out);
    writeFileSync(join(pack, "README.md"), readFileSync(join(pack, "README.md"), "utf8").replaceAll("\n", "\r\n"));
    await boxman(["pack", pack, "--out", "again.tgz"]);
    expect(readFileSync(join(folder, "again.tgz"))).toEqual(readFileSync(join(folder, "creme-brulee-1.0.0.tgz")));
    expect(first.files).not.toContain("tsconfig.json");
  });

  it.each([
    ["no key", {}, 2, /Make an API key at http.*\/account/],
    ["a wrong key", { BOXMAN_API_KEY: "bxm_wrong" }, 1, /does not know that API key/],
    ["a server that is no address", { BOXMAN_API_KEY: "bxm_x", BOXMAN_SERVER: "example" }, 2, /takes an address/],
  ])("is not published with %s", async (_, env, status, words) => {
    const result = await boxman(["publish", pack], { BOXMAN_SERVER: server.url, ...env });
    expect(result).toMatchObject({ status, err: expect.stringMatching(words) });
  });
});

describe("check", () => {
  it("exits with 1 and gives a problem's code, product and message", async () => {
    await boxman(["new", "halves"]);
    const chip = join(folder, "halves/chips/head-start.ts");
    writeFileSync(chip, readFileSync(chip, "utf8").replace("boost(win, knobs.bonus)", "({ ...win, payout: 0.5 })"));
    const { status, out } = await boxman(["check", "halves", "--json"]);
    const problems = [
      { code: "INVALID_SETTLEMENT", product: "halves/head-start", message: expect.stringContaining("0.5") },
    ];
    expect({ status, ...JSON.parse(out) }).toMatchObject({ status: 1, ok: false, problems });
  });

  it("fails a folder that holds a link, and takes one that is no pack as wrong use", async () => {
    await boxman(["new", "linked"]);
    symlinkSync(join(folder, "linked/pack.json"), join(folder, "linked/chips/link.ts"));
    expect(await boxman(["check", "linked"])).toMatchObject({ status: 1, out: expect.stringContaining("UNSAFE_PATH") });
    expect(await boxman(["check", "nowhere"])).toMatchObject({
      status: 2,
      err: expect.stringContaining("no pack.json"),
    });
  });

  it("reads folders in capitals, and gives each path as it was saved", async () => {
    await boxman(["new", "loud"]);
    renameSync(join(folder, "loud/chips"), join(folder, "loud/Chips"));
    renameSync(join(folder, "loud/scenarios"), join(folder, "loud/Scenarios"));
    writeFileSync(join(folder, "loud/Scenarios/bad.jsonl"), '{"name": "bad", "steps": [{"wealth": 5}]}');
    const { status, out } = await boxman(["check", "loud"]);
    expect({ status, out }).toEqual({
      status: 1,
      out: expect.stringMatching(/^loud\/Scenarios\/bad\.jsonl:1 SCENARIO_FAILED\n.*\n\n✗ 1 problem\n$/),
    });
  });

  it("passes a zip with warnings, which the other commands that read it give too", async () => {
    await boxman(["new", "zipped"]);
    const files = { ...readPackFolder(join(folder, "zipped")), "chip/lost.ts": "", "chips/lost.txt": "" };
    const entries = Object.entries(files).map(([path, content]) => ({ name: `zipped-main/${path}`, content }));
    writeFileSync(join(folder, "a.zip"), zipOf(entries));
    const both = expect.stringMatching(/lost\.txt:1 warning FILE_LEFT_OUT.*lost\.ts:1 warning UNUSED_FILE/s);
    expect(await boxman(["check", "a.zip"])).toMatchObject({ status: 0, out: both });
    expect(await boxman(["pack", "a.zip"])).toMatchObject({ status: 0, err: both });
    expect(await boxman(["scenario", "zipped/scenarios/head-start.jsonl", "--pack", "a.zip"])).toEqual({
      status: 0,
      out: "2 passed, 0 failed\n",
      err: expect.stringContaining("lost.txt"),
    });
  });

  it("passes the example pack, whose ten products are each under 30 lines", async () => {
    const example = inRepository("examples/ten-tricks");
    const source = readPackFolder(example);
    expect(productPaths(source).filter((path) => (source[path] ?? "").split("\n").length < 30)).toHaveLength(10);
    expect((await boxman(["check", example])).out).toBe("✓ ten-tricks 1.0.0: 10 products, 0 rules, 11 scenarios\n");
  });

  it.each(["forty-designs", "stacked-shoe"])(
    "passes the example %s without a warning",
    { timeout: 180_000 },
    async (name) => {
      const { status, out } = await boxman(["check", inRepository(`examples/${name}`), "--json"]);
      expect({ status, ...JSON.parse(out) }).toMatchObject({ status: 0, problems: [], warnings: [] });
    },
  );
});

it("the examples on the pages of products and of commands make a sound pack", async () => {
  for (const { path, text } of ["sdk", "commands"].flatMap((page) => blocksOf(`docs/${page}.md`))) {
    mkdirSync(dirname(join(folder, "acting", path)), { recursive: true });
    writeFileSync(join(folder, "acting", path), text);
  }
  writeFileSync(join(folder, "acting/pack.json"), '{"name": "acting", "version": "1.0.0", "game": "craps"}');
  expect((await boxman(["check", "acting"])).out).toContain("✓ acting 1.0.0: 4 products, 2 rules");
});

it("dev opens a new table for each save, with the products of the last, and keeps the last if a save is broken", async () => {
  await boxman(["new", "live"]);
  const child = spawn(process.execPath, [BOXMAN, "dev", "live", "--port", "0", "--json"], { cwd: folder });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  // Save as an editor does, by renaming a new file over the old one.
  const save = (from: string, to: string) => {
    const chip = join(folder, "live/chips/head-start.ts");
    writeFileSync(`${chip}~`, readFileSync(chip, "utf8").replace(from, to));
    renameSync(`${chip}~`, chip);
    return next();
  };

  const first = await next();
  const author = new Visitor(new URL(first.url).origin);
  await author.act(first.table, { type: "GRANT_PRODUCT", productId: "live/head-start" });
  const raised = await save("percent(50", "percent(70");
  expect(raised.problems).toMatchObject([{ code: "SCENARIO_FAILED" }]);
  expect(JSON.stringify((await author.look(raised.table)).view)).toContain("pay 70% more");
  const broken = await save("export default", "export default =");
  expect(broken).toMatchObject({ table: raised.table, reloadMs: null, problems: [{ code: "SYNTAX_ERROR" }] });
  await save("percent(70", "percent(50");
  expect(await save("export default =", "export default")).toMatchObject({ ok: true });

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

it("after a save, what is checked again is what changed, what had problems and what could import either", () => {
  const before = {
    "chips/a.ts": "",
    "chips/b.ts": "",
    "chips/c.ts": 'import a from "./a";',
    "chips/d.ts": "",
    "lib/e.ts": "",
  };
  const problem = { code: "TYPE_ERROR", product: null, message: "", file: "chips/b.ts", line: 1 };
  expect(filesToCheck(before, { ...before, "chips/a.ts": ";" }, [problem])).toEqual([
    "chips/a.ts",
    "chips/b.ts",
    "chips/c.ts",
  ]);
  expect(filesToCheck(before, { ...before, "lib/e.ts": ";" }, [])).toBeUndefined();
});
