import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { BOXMAN, SHIPPED_BOXMAN } from "../apps/cli/test/boxman-path.ts";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const ADMIN = { name: "Admin", email: "admin@example.com", password: "correct horse battery" };

/** How the browser itself reports a socket or a request, even its own for an icon, that a killed server did not answer. */
const UNREACHABLE = /^(WebSocket connection to|Failed to load resource: net::ERR_)/;

const WATCH_TITLE = `addEventListener("load", () => {
  if (!document.title) return;
  new MutationObserver(() => document.title || console.error("No title at " + location.pathname))
    .observe(document, { childList: true, subtree: true });
})`;

/** The real `boxman serve` on a folder of its own, and a Chromium to visit it with. */
export class Site {
  url = "";
  /** Every console error, uncaught exception and request to another host, from every page. */
  readonly errors: string[] = [];
  readonly data: string;
  /** The other servers of the test that a page may go to, such as a sign-in provider. */
  readonly partners: string[] = [];
  private readonly browser: Browser;
  private readonly environment: Record<string, string>;
  private readonly command: string;
  private server: ChildProcess | undefined;
  private printed = "";
  private crashed = false;

  private constructor(browser: Browser, data: string, environment: Record<string, string>, command: string) {
    this.command = command;
    this.browser = browser;
    this.environment = environment;
    this.data = data;
  }

  /** The folder is deleted when the site stops. In a test, the site has the fixed profiles. */
  static async start(
    data = mkdtempSync(join(tmpdir(), "boxman-e2e-")),
    environment = {},
    command = BOXMAN,
  ): Promise<Site> {
    const site = new Site(await launchChromium(), data, environment, command);
    await site.serve("0");
    return site;
  }

  /** Starts a site with the shipped profiles, for a test whose subject they are. */
  static startShipped(data?: string, environment = {}): Promise<Site> {
    return Site.start(data, environment, SHIPPED_BOXMAN);
  }

  /** A page for a new visitor, with cookies and storage of their own. Motion is reduced unless `options` say not. */
  async visit(path = "/", options = DESKTOP): Promise<Page> {
    const context = await this.browser.newContext({ baseURL: this.url, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (thrown) => this.errors.push(String(thrown.error())));
    context.on("console", (message) => {
      if (this.crashed && UNREACHABLE.test(message.text())) return;
      if (message.type() === "error") this.errors.push(`${message.text()} (${message.location().url})`);
    });
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && ![this.url, ...this.partners].some((known) => url.startsWith(known)))
        this.errors.push(`Asked another host for ${url}`);
    });
    await context.addInitScript(WATCH_TITLE);
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  /** Follows the link that the first start printed, and gives a page on which `ADMIN` is signed in. */
  async firstAdmin(options = DESKTOP): Promise<Page> {
    const page = await this.visit(await this.awaitPrinted(/(http:\/\/\S+\/setup\S+)\s/), options);
    await page.getByLabel("Name").fill(ADMIN.name);
    await page.getByLabel("Email").fill(ADMIN.email);
    await page.getByLabel("Password").fill(ADMIN.password);
    await page.getByRole("button", { name: "Create the admin" }).click();
    await page.waitForURL((url) => !url.pathname.startsWith("/setup"));
    return page;
  }

  /** Kills the server without warning, and starts another on the same folder and port. */
  async crashAndRestart(meanwhile?: () => Promise<unknown>): Promise<void> {
    this.crashed = true;
    await this.kill();
    await meanwhile?.();
    await this.serve(new URL(this.url).port);
  }

  /** Closes every visitor's pages, and gives the errors since this was last done. */
  async clear(): Promise<string[]> {
    for (const context of this.browser.contexts()) await context.close();
    return this.errors.splice(0);
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  private async serve(port: string): Promise<void> {
    const { DATABASE_URL: _, ...env } = process.env;
    this.printed = "";
    this.server = spawn(process.execPath, [this.command, "serve", "--port", port, "--data", this.data], {
      env: { ...env, ...this.environment, NODE_ENV: "production" },
    });
    for (const stream of [this.server.stdout, this.server.stderr]) {
      stream?.on("data", (chunk) => {
        this.printed += chunk;
      });
    }
    this.url = await this.awaitPrinted(/(http:\/\/127\.0\.0\.1:\d+)\D/);
  }

  private async awaitPrinted(pattern: RegExp): Promise<string> {
    for (;;) {
      const found = pattern.exec(this.printed)?.[1];
      if (found) return found;
      if (this.server?.exitCode !== null) throw new Error(`boxman serve stopped:\n${this.printed}`);
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }

  private async kill(): Promise<void> {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }
}

/** Takes Chromium's headless shell if it is installed, since that needs a fifth less CPU than the whole browser. */
export function launchChromium(): Promise<Browser> {
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** What axe finds serious or critical on a page as it stands, against WCAG 2.2 AA. */
export async function seriousFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] })`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}\n${node.failureSummary}`));
}
