import pg from "pg";
import { FAULTS, faultDrill } from "../../packages/server/test/fault-drill.ts";
import { POSTGRES } from "../../packages/server/test/place.ts";
import { bet } from "../../packages/server/test/play.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { withServer } from "../hosting/measured-server.ts";
import { type Figure, type Measure, median } from "../suite.ts";

/** Leaves an uncommitted entry at one table, as a lost host does, and plays at another while the first waits. */
function besideLockedTable(): Promise<Figure> {
  return withServer(async (server, { databaseUrl }) => {
    const visitor = new Visitor(server.url);
    const [locked, other] = [await visitor.open(), await visitor.open()];
    // A server's first move is slow whether or not anything is locked.
    await visitor.act(other, bet("field", 5));
    const lostHost = new pg.Client(databaseUrl);
    await lostHost.connect();
    await lostHost.query("BEGIN");
    await lostHost.query(`INSERT INTO "LogEntry" VALUES ($1, 2, NULL, '{}')`, [locked.id]);
    const waiting = visitor.attempt(locked, bet("pass"));
    let longest = 0;
    for (let move = 0; move < 20; move++) {
      const start = performance.now();
      await visitor.act(other, bet("field", 5));
      longest = Math.max(longest, performance.now() - start);
    }
    await lostHost.end();
    await waiting;
    return { name: "The longest move while another table is locked", value: longest, unit: "ms", atMost: 100 };
  });
}

export const measure: Measure = async () => {
  const { outages } = await faultDrill(POSTGRES ? "postgresql" : "sqlite");
  return [
    { name: `From a fault until all play has resumed, median of ${FAULTS}`, value: median(outages), unit: "s" },
    { name: "  longest", value: Math.max(...outages), unit: "s", atMost: 5 },
    ...(POSTGRES ? [await besideLockedTable()] : []),
  ];
};
