// Installs Boxman outside the checkout, from its tarball and from its git URL, and uses it from each.
// A modder then follows the guide with nothing but the address of the server that the tarball gave.
// The git URL gives the last commit, so commit first. `tarball` or `git` as an argument checks only that one, and
// `tarball FILE` checks one that is already packed.
import { match, ok, strictEqual } from "node:assert";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { blocksOf, GUIDE_SERVER } from "../apps/cli/test/guide.ts";
import { Visitor } from "../packages/server/test/visitor.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "boxman-install-"));

/** Without the checkout's own programs, and the variables that npm sets for its scripts. */
const env = { ...process.env };
for (const name of Object.keys(env))
  if (/^(npm_(?!config_(registry|cache))|NODE_(ENV|PATH|OPTIONS)|DATABASE_URL)/.test(name)) delete env[name];
env.PATH = env.PATH?.split(":")
  .filter((folder) => !folder.startsWith(ROOT))
  .join(":");

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

const SOURCES: Readonly<Record<string, () => string>> = {
  tarball: () =>
    process.argv[3] ?? join(scratch, run(ROOT, "npm", "pack", "--silent", "--pack-destination", scratch).trim()),
  git: () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`,
};

async function checkPages(url: string): Promise<void> {
  for (const path of ["/", "/console", "/packs", "/icons/token"]) {
    const response = await fetch(url + path);
    strictEqual(response.status, 200, path);
    for (const [asset] of (await response.text()).matchAll(/\/_next\/static\/[\w./~-]+/g)) {
      strictEqual((await fetch(url + asset)).status, 200, asset);
    }
  }
}

async function playRound(url: string): Promise<void> {
  const visitor = new Visitor(url);
  const seat = await visitor.open();
  let frame = await visitor.act<{ phase: string }>(seat, { type: "PLACE_BET", betId: "pass", amount: 10 });
  while (frame.view.phase !== "ended") frame = await visitor.act(seat, { type: "ROLL" });
  strictEqual((await fetch(`${url}/table/${seat.id}`)).status, 200);
}

/** Runs the modder's guide in an empty folder, as it is written, but for `dev`, which never ends. */
async function followGuide(url: string): Promise<void> {
  const modder = new Visitor(url);
  const account = { name: "Modder", email: "modder@example.com", password: "correct horse battery" };
  await modder.ok("POST", "/api/auth/sign-up/email", { body: account });
  const { key } = await modder.ok<{ key: string }>("POST", "/api/auth/api-key/create", { body: { name: "Guide" } });
  const steps = blocksOf("docs/modders.md")
    .filter(({ text }) => text !== "npm run dev\n")
    .map(({ language, path, text }) => (language === "sh" ? text : `cat >${path} <<'END'\n${text}END\n`));
  const script = `export BOXMAN_API_KEY=${key} NO_COLOR=1\n${steps.join("").replaceAll(GUIDE_SERVER, url)}`;
  try {
    // Do not block, or this process would miss the server closing an idle connection, and then write to it.
    const { stdout } = await promisify(execFile)("sh", ["-ec", script], {
      cwd: mkdtempSync(join(scratch, "modder-")),
      env,
    });
    match(stdout, /Tests +3 passed/);
  } finally {
    forgetNpxInstall(url);
  }
  const { cards } = await modder.ok<{ cards: { id: string }[] }>("GET", "/api/packs/lucky-fours");
  ok(cards.some(({ id }) => id === "lucky-fours/little-joe"));
  console.log("From an empty folder, a modder installed the tool, tested a chip and published it.");
}

/** npx keeps what it installed from each address, and this address will not come again. */
function forgetNpxInstall(url: string): void {
  const installs = join(run(scratch, "npm", "config", "get", "cache").trim(), "_npx");
  for (const name of existsSync(installs) ? readdirSync(installs) : []) {
    const manifest = join(installs, name, "package.json");
    if (existsSync(manifest) && readFileSync(manifest, "utf8").includes(`${url}/`)) {
      rmSync(join(installs, name), { recursive: true });
    }
  }
}

async function check(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true}');
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  const installed = (): string =>
    readdirSync(join(folder, "node_modules/boxman"), { recursive: true }).toSorted().join("\n");
  const before = installed();

  const boxman = join(folder, "node_modules/.bin/boxman");
  run(folder, boxman, "new", "my-pack", "--game", "blackjack");
  ok(JSON.parse(run(folder, boxman, "check", "my-pack", "--json")).ok);
  // A pack that was made with no server gets its SDK from the command itself.
  if (name === "tarball") run(join(folder, "my-pack"), "sh", "-ec", "npm install; npm test");

  const server = spawn(boxman, ["serve", "--port", "0", "--data", "data"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const { value: line = "" } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    match(line, /^Boxman is at http/);
    const url = line.split(" ").at(-1);
    await checkPages(url);
    await playRound(url);
    if (name === "tarball") await followGuide(url);
  } finally {
    server.kill();
    await exited;
  }
  strictEqual(installed(), before, "Serving wrote inside the package.");
  console.log(`Installed from the ${name}: new, check, the pages and a round all work.`);
}

try {
  for (const [name, source] of Object.entries(SOURCES))
    if ((process.argv[2] ?? name) === name) await check(name, source());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
