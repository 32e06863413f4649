import { craps } from "@boxman/craps";
import { describe, expect, it } from "vitest";
import { BAD_SETTLING, bettorHook, manifest, shooterHook } from "../test/sources.ts";
import { compileOrThrow } from "./compile/compile.ts";
import type { CompiledPack } from "./compiled.ts";
import { loadPacks, loadSandboxed, loadTrusted } from "./load.ts";
import { orderPacks } from "./order.ts";
import { manifestSchema } from "./source/manifest.ts";
import type { PackSource } from "./source/source.ts";

const compile = (source: PackSource) => compileOrThrow(source, [craps]);
const PRICE = 75;

/** Plays a 7 at a table whose player has paid for the pack's chip and bet 13 on the pass line. */
function afterANatural(controller: ReturnType<typeof craps.controller>) {
  const opened = controller.open({ seed: "load", rigged: true }, "Ann", "free");
  if (!opened.ok) throw new Error(opened.message);
  let { state } = opened;
  const act = (action: object) => {
    const played = controller.act(state, "Ann", action);
    if (!played.ok) throw new Error(played.message);
    state = played.state;
    return played;
  };
  act({ type: "GRANT_PRODUCT", productId: "test/chip" });
  state = JSON.parse(JSON.stringify(state).replace('"paid":0', `"paid":${PRICE}`));
  act({ type: "PLACE_BET", betId: "pass", amount: 13 });
  act({ type: "FORCE_DICE", dice: [[3, 4]] });
  const { steps } = act({ type: "ROLL" });
  return { events: steps.flatMap(({ events }) => events), gain: (state.seats[0]?.ledger.balance ?? 0) - 1000 };
}

describe("at a live table, a chip is benched and refunded, and the roll is paid without it, if it", () => {
  it.each([
    ...BAD_SETTLING.map(([what, body, code]) => [what, bettorHook(body), code] as const),
    ["shows a bad face", shooterHook("return roll(0, 7);"), "INVALID_ROLL"] as const,
  ])("%s", async (_, source, code) => {
    const { events, gain } = afterANatural(craps.controller(loadSandboxed(await compile(source))));
    expect(events).toContainEqual({ type: "BENCHED", product: "test/chip", code });
    expect(JSON.stringify(events)).not.toContain("my own words");
    expect(gain).toBe(PRICE + 13);
  });
});

it("state kept in a module changes no payout", async () => {
  const source = bettorHook("calls++; return events.map((e) => boost(e, 100 * calls));", "let calls = 0;");
  const controller = craps.controller(loadSandboxed(await compile(source)));
  expect([1, 2, 3].map(() => afterANatural(controller).gain)).toEqual([26, 26, 26]);
});

describe("a pack is called directly", () => {
  // This chip doubles a win only if it can see Node.
  const SPY = bettorHook('return events.map((e) => boost(e, "process" in globalThis ? 100 : 0));');
  const gainWith = (pack: CompiledPack, trusted: CompiledPack[]) =>
    afterANatural(craps.controller(loadPacks([pack], trusted))).gain;

  it("only if it is trusted", async () => {
    const pack = await compile(SPY);
    expect([gainWith(pack, []), gainWith(pack, [pack])]).toEqual([13, 26]);
  });

  it("never for claiming a trusted pack's hash", async () => {
    const trusted = await compile(bettorHook("return events;"));
    expect(gainWith({ ...(await compile(SPY)), hash: trusted.hash }, [trusted])).toBe(13);
  });

  it("or at all only under its own ABI", async () => {
    const newer = { ...(await compile(SPY)), abi: 99 };
    for (const load of [loadTrusted, loadSandboxed]) expect(() => load(newer)).toThrow(/ABI 99/);
  });
});

describe("load order", () => {
  const pack = (name: string, fields: object = {}) => ({
    manifest: manifestSchema.parse(JSON.parse(manifest({ name, ...fields }))),
  });
  const needs = (...names: string[]) => ({ dependencies: Object.fromEntries(names.map((name) => [name, "^1.0.0"])) });

  it("puts each pack after all that it depends on, and moves no other", () => {
    const packs = [pack("z"), pack("a", needs("b")), pack("b", needs("c")), pack("y"), pack("c")];
    expect(orderPacks(packs).map((each) => each.manifest.name)).toEqual(["z", "c", "b", "a", "y"]);
  });

  it.each([
    [[pack("a", needs("b"))], "a needs b ^1.0.0, which is not here."],
    [[pack("a", needs("b")), pack("b", { version: "2.0.0" })], "a needs b ^1.0.0, not 2.0.0."],
    [[pack("a", needs("b")), pack("b", needs("a"))], "a → b → a"],
    [[pack("b", { version: "1.1.0-beta" }), pack("a", { conflicts: { b: "<2" } })], "a cannot be played with b"],
    [[pack("a"), pack("a", { version: "2.0.0" })], "Two packs are called a."],
  ])("says why packs do not go together: %#", (packs, words) => {
    expect(() => orderPacks(packs)).toThrow(words);
  });
});
