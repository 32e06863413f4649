import { gzipSync } from "node:zlib";
import { GAMES } from "@boxman/catalog";
import { Site } from "../../e2e/harness.ts";
import { restTable } from "../../e2e/rest-table.ts";
import type { Figure, Measure } from "../suite.ts";

/** Words that only the console's editor, charts and command palette put in a script. */
const CONSOLE_ONLY = /MonacoEnvironment|recharts-wrapper|cmdk-root/;

/** Every script that Chromium fetches to show a new table of each game, from an empty cache. */
export const measure: Measure = async () => {
  const site = await Site.start();
  const figures: Figure[] = [];
  try {
    for (const { game } of GAMES) {
      const table = await restTable(site, { game: game.id, mode: "free" });
      const page = await site.visit("about:blank");
      const fetched: Promise<Buffer>[] = [];
      page.on("response", (response) => {
        if (response.request().resourceType() === "script") fetched.push(response.body());
      });
      await page.goto(table.path);
      await page.locator("[data-move]").first().waitFor();
      await page.waitForLoadState("networkidle");
      const scripts = await Promise.all(fetched);
      const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
      const consoles = scripts.filter((script) => CONSOLE_ONLY.test(script.toString())).length;
      figures.push(
        { name: `${game.name} table: script, gzipped`, value: bytes / 1000, unit: "kB", atMost: 330 },
        { name: `${game.name} table: scripts of the console`, value: consoles, unit: "files", atMost: 0 },
      );
    }
  } finally {
    await site.stop();
  }
  return figures;
};
