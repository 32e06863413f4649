import { expect, it } from "vitest";
import { FAULTS, faultDrill } from "../../../../packages/server/test/fault-drill.ts";
import { POSTGRES } from "../../../../packages/server/test/place.ts";

it(`loses and doubles no acknowledged action through ${FAULTS} faults`, { timeout: 400_000 }, async () => {
  const { acknowledged, retries } = await faultDrill(POSTGRES ? "postgresql" : "sqlite");
  expect(acknowledged).toBeGreaterThan(FAULTS * 3);
  expect(retries).toBeGreaterThan(FAULTS);
});
