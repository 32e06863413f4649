import { FAULTS, faultDrill } from "../../packages/server/test/fault-drill.ts";
import { POSTGRES } from "../../packages/server/test/place.ts";
import { type Measure, median } from "../suite.ts";

export const measure: Measure = async () => {
  const { outages } = await faultDrill(POSTGRES ? "postgresql" : "sqlite");
  return [
    { name: `From a fault until all play has resumed, median of ${FAULTS}`, value: median(outages), unit: "s" },
    { name: "  longest", value: Math.max(...outages), unit: "s", atMost: 5 },
  ];
};
