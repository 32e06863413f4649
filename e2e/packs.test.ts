import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { BOXMAN } from "../apps/cli/test/boxman-path.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";

const EXAMPLE = fileURLToPath(new URL("../examples/ten-tricks", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "boxman-packs-"));
let site: Site;
let modder: Page;
let key: string;

function boxman(...args: string[]) {
  const env = { ...process.env, BOXMAN_API_KEY: key, BOXMAN_SERVER: site.url };
  return promisify(execFile)(process.execPath, [BOXMAN, ...args], { cwd: folder, env });
}

/** Forces a natural from the Workbench panel, and rolls it with 10 on the pass line. */
async function rollANatural(page: Page) {
  await page.getByRole("button", { name: "Workbench" }).click();
  await page.getByRole("textbox", { name: "Next dice" }).fill("3-4");
  await page.getByRole("button", { name: "Force Next dice" }).click();
  await page.keyboard.press("Escape");
  await page.locator('[data-bet="pass"]').click();
  await page.getByRole("button", { name: "Roll", exact: true }).click();
}

beforeAll(async () => {
  site = await Site.start();
  modder = await site.visit();
  const data = { name: "Modder", email: "modder@example.com", password: "correct horse battery" };
  await modder.request.post("/api/auth/sign-up/email", { data, headers: { origin: site.url } });
  await modder.goto("/account");
  await modder.getByLabel("What the key is for").fill("Laptop");
  await modder.keyboard.press("Enter");
  key = await modder.getByLabel("Your new key").inputValue();
});

afterAll(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

it("a pack published with a key from the page can be found, read, tried and yanked", async () => {
  await boxman("new", "starter");
  await boxman("publish", "starter");
  const page = await site.visit("/packs");
  await page.getByRole("link", { name: "starter" }).waitFor();
  await page.getByLabel("Search packs").fill("trombone");
  await page.getByText("No pack matches").waitFor();
  await page.getByLabel("Search packs").fill("snake eyes");
  await page.getByRole("link", { name: "starter" }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole("link", { name: "starter" }).click();
  await page.getByText("Head Start").waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole("tab", { name: "Source" }).click();
  await page.getByRole("button", { name: "chips/snake-oil.ts" }).click();
  await page.getByText("onPostRoll").waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  const phone = await site.visit(page.url(), PHONE);
  await phone.getByText("onPostRoll").waitFor();
  expect(await phone.evaluate("document.documentElement.scrollWidth")).toBe(390);

  await page.getByRole("button", { name: "Try it" }).click();
  await rollANatural(page);
  await page.getByRole("list", { name: "Results" }).getByText("+15").waitFor();

  await modder.goto("/packs/starter?tab=versions");
  await modder.getByRole("button", { name: "Yank 1.0.0" }).click();
  await modder.getByRole("button", { name: "Yank it" }).click();
  await modder.getByText("Yanked").first().waitFor();
  expect(await modder.getByRole("button", { name: "Try it" }).count()).toBe(0);
  await rollANatural(page);
  await page.locator("[data-bankroll]").getByText("1,030").waitFor();
  expect(site.errors).toEqual([]);
  await phone.reload();
  await phone.getByText("This server has no such pack or version").waitFor();
  expect(site.errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});

it("nothing that a pack says or shows can run script in a page", async () => {
  const markup = "<img src=x onerror=window.ran=1>";
  const row = JSON.stringify({
    id: "markup",
    name: markup,
    text: markup,
    side: "bettor",
    copies: "left",
    art: "art/a.svg",
  } as const);
  const files = {
    "pack.json": JSON.stringify({
      name: "markup",
      version: "1.0.0",
      game: "craps",
      description: markup,
      license: markup,
    }),
    "chips/markup.ts": `import { defineChip } from "@boxman/sdk";\nexport default defineChip(${row});`,
    "art/a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>window.ran = 1</script></svg>',
    "README.md": [
      "<script>window.ran = 1</script>",
      markup,
      "[a link](javascript:window.ran=1)",
      "![outside](https://example.com/a.png)",
      "![own art](art/a.svg)",
    ].join("\n\n"),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "markup", path)), { recursive: true });
    writeFileSync(join(folder, "markup", path), text);
  }
  await boxman("publish", "markup");

  const page = await site.visit("/packs/markup");
  await page.locator(".card-name").getByText(markup).waitFor();
  await page.getByRole("tab", { name: "README" }).click();
  const readme = page.getByRole("tabpanel", { name: "README" });
  await expect
    .poll(() => readme.getByAltText("own art").evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(9);
  expect(await readme.locator("script, a, img:not([alt='own art'])").count()).toBe(0);
  await page.getByRole("button", { name: "Try it" }).click();
  await page.locator(".card-name").getByText(markup).first().waitFor();
  expect(await page.locator("img[src=x]").count()).toBe(0);
  const art = page.locator(".card-art img").first();
  await expect.poll(() => art.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(9);
  const artAddress = (await art.getAttribute("src")) as string;
  expect(await page.evaluate("window.ran")).toBeUndefined();
  expect(site.errors).toEqual([]);

  for (const address of ["/api/packs/markup/1.0.0/files/art%2Fa.svg", artAddress]) {
    await page.goto(address);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(site.errors.splice(0).join()).toMatch(/sandboxed/);
  }
});

it("staff can take a whole pack down from the console, and the audit log shows it", async () => {
  await boxman("new", "unwanted");
  await boxman("publish", "unwanted");
  const admin = await site.firstAdmin();
  await admin.goto("/console/packs/unwanted/1.0.0");
  await admin.getByRole("button", { name: "Yank", exact: true }).click();
  await admin.getByRole("button", { name: "Yank all versions" }).click();
  await admin.getByText("yanked", { exact: true }).waitFor();
  expect((await fetch(`${site.url}/api/packs/unwanted/1.0.0/files/pack.json`)).status).toBe(404);
  await admin.goto("/console/audit");
  await admin.getByRole("row", { name: /Admin pack.yank unwanted/ }).waitFor();
  expect(site.errors).toEqual([]);
});

it("the page of `boxman dev` grants a chip, shows its trace, and follows each save", async () => {
  cpSync(EXAMPLE, join(folder, "tricks"), {
    recursive: true,
    filter: (path) => !/scenarios|(?<!glass)\.ts$/.test(path),
  });
  const child = spawn(process.execPath, [BOXMAN, "dev", "tricks", "--port", "0", "--json"], { cwd: folder });
  onTestFinished(async () => {
    if (child.kill()) await once(child, "exit");
  });
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  const save = (from: string, to: string) => {
    const chip = join(folder, "tricks/chips/blown-glass.ts");
    writeFileSync(chip, readFileSync(chip, "utf8").replace(from, to));
  };

  const page = await site.visit(JSON.parse(line).url);
  await page.getByRole("button", { name: "Workbench" }).click();
  await page.getByRole("button", { name: "Grant" }).click();
  await page.locator(".card-name").getByText("Blown Glass").first().waitFor();
  save('name: "Blown Glass"', 'name: "Cut Glass"');
  await page.locator(".card-name").getByText("Cut Glass").first().waitFor();
  await rollANatural(page);
  await page.getByRole("list", { name: "Results" }).getByText("+20").waitFor();
  await page.getByRole("button", { name: "Workbench" }).click();
  await page.getByRole("region", { name: "Folds" }).getByText("pass.payout 10 → 20").waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  save("multiply(event, knobs.factor)", "({ ...event, payout: -1 })");
  await page.getByRole("alert").getByText("INVALID_SETTLEMENT").waitFor();
});
