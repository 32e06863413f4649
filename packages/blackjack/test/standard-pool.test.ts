import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { admitProduct, isWare } from "@boxman/engine";
import { expect, test } from "vitest";
import { blackjack } from "../src/index.ts";
import { netAssets } from "../src/run/assets.ts";
import { TestSeat } from "./seat.ts";

const windfall = admitProduct(blackjack, "test", {
  id: "windfall",
  name: "Windfall",
  text: "A test.",
  kind: "consumable",
  onUse: () => [{ command: "gainShareOfTarget", percent: 50 }],
});
const catalog = { ...DEFAULT_REGISTRY, products: [...DEFAULT_REGISTRY.products, windfall] };
const controller = blackjack.controller(catalog, { ...PROFILES.standard, "blackjack.run.cores": 0 });
const wares = controller.content.enabled.filter(({ def }) => isWare(def.kind) && def.offered !== false);

test("the standard pool has 60 permanents", () => {
  expect(wares.filter(({ def }) => def.kind === "permanent").length).toBeGreaterThanOrEqual(60);
});

test("with every discount, nothing in the standard shop leaves its buyer richer without a deal", () => {
  const isFreeMoney = ({ id: productId }) => {
    const seat = new TestSeat({ controller, mode: "run" }).grant("the-regular");
    // An upgrade cannot be owned twice.
    if (productId !== "blackjack/members-card") seat.grant("members-card");
    const before = netAssets(seat.state);
    const open = (type) => seat.moves(type).find(({ enabled }) => enabled)?.action;
    const next = () => open("CHOOSE") ?? open("USE_ITEM") ?? open("TABLE_ACTION") ?? open("SELL");
    seat.act("FORCE_OFFER", { productId }).act("BUY_ITEM", { productId });
    for (let action = next(); action; action = next()) seat.act(action.type, action);
    return netAssets(seat.state) > before;
  };
  expect(wares.filter(isFreeMoney).map(({ id }) => id)).toEqual(["test/windfall"]);
});
