import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { createLog } from "../log.ts";
import { Bus } from "./bus.ts";
import { Mirror } from "./mirror.ts";

it("has acted on a change by the time that it is acknowledged, however slow the database is", async () => {
  let stored = "before";
  let actedOn = "";
  const mirror = new Mirror(new Bus(), "benchings", "", () => sleep(10, stored));
  const following = new AbortController();
  onTestFinished(() => following.abort());
  await mirror.follow(following.signal, createLog("silent"), () => {
    actedOn = mirror.value;
  });
  stored = "after";
  await mirror.changed();
  expect(actedOn).toBe("after");
});
