import { expect, test } from "vitest";
import { puckLabel } from "./puck.tsx";

test("the puck is on during a point, whether or not the layout has a box for it", () => {
  expect([puckLabel(null, false), puckLabel(6, true), puckLabel(6, false)]).toEqual(["OFF", "ON", "ON 6"]);
});
