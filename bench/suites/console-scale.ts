import type { Page } from "playwright-core";
import { Site } from "../../e2e/harness.ts";
import { chip, chipPath, draftWith, ship } from "../../packages/server/test/designing.ts";
import { newPlace } from "../../packages/server/test/place.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { designersRound, type Timed } from "../hosting/designers-round.ts";
import { fillerPacks } from "../hosting/filler-packs.ts";
import { growData, PACK } from "../hosting/grown-data.ts";
import { type Measure, median } from "../suite.ts";

const USUAL = { data: 0.01, packs: 1, ownChips: 10 };
const LARGE = { data: 1, packs: 40, ownChips: 100 };
const CHIPS_PER_PACK = 50;
/** The first is not counted: it starts the threads. */
const ROUNDS = 4;
/** A call is answered, and a page is drawn, within this many milliseconds. */
const AT_MOST = { call: 1000, page: 2000 };

const PAGES = [
  ...["", "catalog", "catalog/craps/six-appeal", "balance", "editor", "preview", "combinations", "tuner", "changes"],
  ...["releases", "releases/2", "packs", `packs/${PACK.name}/${PACK.version}`, "insights", "faults", "tables"],
  ...["people", "audit"],
].map((page) => `/console/${page}`);

/** The console's calls and pages by the clock, on a usual deployment and on one with ten times the catalog. */
export const measure: Measure = async () => {
  process.env.BOXMAN_LIMITS = "requestsPerMinute=1000000,heavyPerMinute=1000,idleSeconds=3600";
  const usual = await timesAt(USUAL);
  return Array.from(await timesAt(LARGE), ([name, times]) => ({
    name: `${name} (usual: ${median(usual.get(name)?.slice(1) ?? []).toFixed(0)})`,
    value: median(times.slice(1)),
    unit: "ms",
    atMost: name.startsWith("/") ? AT_MOST.page : AT_MOST.call,
  }));
};

async function timesAt({ data, packs, ownChips }: typeof USUAL): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const timed: Timed = async (name, call) => {
    const began = performance.now();
    const answer = await call();
    times.set(name, [...(times.get(name) ?? []), performance.now() - began]);
    return answer;
  };
  const place = await newPlace(null);
  const { cookie } = await growData(place, data);
  const site = await Site.start(place.dataFolder);
  try {
    const admin = Object.assign(new Visitor(site.url), { cookie });
    const own = Array.from({ length: ownChips }, (_, index) => [chipPath(`own-${index}`), chip(`own-${index}`)]);
    await ship(admin.api, { ...(await fillerPacks(admin, packs, CHIPS_PER_PACK)), ...Object.fromEntries(own) });
    for (let round = 0; round < ROUNDS; round++) await designersRound(admin.api, round, timed);

    const { draft } = await draftWith(admin.api, { [chipPath("drafted")]: chip("drafted") });
    const page = await site.visit("about:blank", { extraHTTPHeaders: { cookie } });
    for (let round = 0; round < ROUNDS; round++) {
      for (const path of PAGES) await timed(path, () => drawn(page, `${path}?draft=${draft}`));
    }
    if (site.errors.length > 0) throw new Error(site.errors.join("\n"));
    return times;
  } finally {
    await site.stop();
  }
}

/** Loads a page afresh, until it has its heading and nothing on it is loading. */
async function drawn(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.locator("body:has(h1):not(:has(main .animate-spin))").waitFor();
}
