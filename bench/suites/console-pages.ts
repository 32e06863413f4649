import { areasFor } from "../../apps/web/src/console/shell/pages.ts";
import { Site } from "../../e2e/harness.ts";
import { chip, chipPath, draftWith } from "../../packages/server/test/designing.ts";
import { newPlace } from "../../packages/server/test/place.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { growCatalog, LARGE } from "../hosting/grown-catalog.ts";
import { growData, PACK } from "../hosting/grown-data.ts";
import { type Figure, type Measure, median } from "../suite.ts";

/** The first is not counted: it starts the threads. */
const LOADS = 4;

const PAGES = [
  ...areasFor("admin")
    .flat()
    .flatMap(({ pages }) => Object.keys(pages)),
  ...["catalog/craps/six-appeal", "releases/2", `packs/${PACK.name}/${PACK.version}`],
].map((page) => `/console/${page}`);

/** A full load of each page of the console on a large deployment, by the clock, until nothing on it is loading. */
export const measure: Measure = async () => {
  const place = await newPlace(null);
  const { cookie } = await growData(place, LARGE.data);
  const site = await Site.start(place.dataFolder, { BOXMAN_LIMITS: "heavyPerMinute=1000,headStartRuns=0" });
  try {
    const admin = Object.assign(new Visitor(site.url), { cookie });
    await growCatalog(admin, LARGE);
    const { draft } = await draftWith(admin.api, { [chipPath("drafted")]: chip("drafted") });
    const page = await site.visit("about:blank", { extraHTTPHeaders: { cookie } });
    const figures: Figure[] = [];
    for (const name of PAGES) {
      const times: number[] = [];
      while (times.length < LOADS) {
        const began = performance.now();
        await page.goto(`${name}?draft=${draft}`);
        await page.locator("body:has(h1):not(:has(main .animate-spin))").waitFor();
        times.push(performance.now() - began);
      }
      figures.push({ name, value: median(times.slice(1)), unit: "ms", atMost: 2000 });
    }
    if (site.errors.length > 0) throw new Error(site.errors.join("\n"));
    return figures;
  } finally {
    await site.stop();
  }
};
