import { bet } from "../../packages/server/test/play.ts";
import { PASSWORD } from "../../packages/server/test/test-server.ts";
import { type Seated, Visitor } from "../../packages/server/test/visitor.ts";
import { type Grown, PACK, packArchive } from "./grown-data.ts";

type Send = (n: number) => Promise<unknown>;

/**
 * The routes and procedures outside the console, but for signing out and changing a password or a key, with how often to
 * send each. They must be sent in this order.
 */
export async function everyRequest(url: string, grown: Grown): Promise<[name: string, times: number, send: Send][]> {
  const { email, cookie, key, long } = grown;
  const ann = Object.assign(new Visitor(url), { cookie });
  const { rooms, lobby, history, account, registry } = ann.api;
  const stranger = (): Visitor => new Visitor(url);
  const get =
    (path: string, token?: string): Send =>
    () =>
      stranger().ok("GET", path, { token });
  const auth = (path: string, body: object): Promise<unknown> => stranger().ok("POST", `/api/auth/${path}`, { body });
  const seat = await ann.open();
  const opened: Seated[] = [];
  const table = (n: number): Seated => opened[n] as Seated;
  const pack = `/api/packs/${PACK.name}/${PACK.version}`;
  const { next } = await history.tables.query();
  const { tables } = await lobby.list.query();
  return [
    ["GET health", 40, get("/api/health")],
    ["GET metrics", 20, () => ann.ok("GET", "/api/metrics")],
    ["GET lobby", 40, get("/api/lobby")],
    ["GET lobby, of a game that nobody plays", 40, get("/api/lobby?game=blackjack")],
    ["POST rooms", 40, async () => opened.push(await ann.open())],
    ["POST join", 40, (n) => ann.join(table(n).id, "Bo", "spectator")],
    ["POST actions", 40, (n) => ann.act(table(n), bet("pass"))],
    ["POST close", 40, (n) => ann.ok("POST", `/api/rooms/${table(n).id}/close`, table(n))],
    ["GET a table", 40, () => ann.look(seat)],
    ["GET a table that is not in memory", 8, (n) => ann.look({ id: tables[n + 1]?.id ?? "" })],
    ["GET record, of a short table", 20, (n) => ann.ok("GET", `/api/rooms/${table(n).id}/record`)],
    ["rooms.options", 40, () => rooms.options.query()],
    ["rooms.seat", 40, () => rooms.seat.query(seat)],
    ["rooms.cards", 40, () => rooms.cards.query({ game: "craps" })],
    ["rooms.events, a page", 20, () => rooms.events.query(long)],
    ["rooms.replay, the first page", 5, () => rooms.replay.query(long)],
    ["history.tables", 20, () => history.tables.query()],
    ["history.tables, the next page", 20, () => history.tables.query({ cursor: next })],
    ["history.statistics", 10, () => history.statistics.query()],
    ["history.bestRuns", 10, () => history.bestRuns.query({ game: "craps" })],
    ["history.releases", 40, () => history.releases.query()],
    ["GET modes", 20, get("/api/modes")],
    ["GET events", 20, () => ann.ok("GET", "/api/events")],
    ["GET notes", 20, get("/api/notes")],
    ["collection.get", 20, () => ann.api.collection.get.query({ game: "craps" })],
    ["Downloading an account's data", 1, () => ann.ok("GET", "/api/auth/data")],
    ["account.me, by cookie", 40, () => account.me.query()],
    ["account.me, by API key", 40, get("/api/trpc/account.me", key)],
    ["Becoming a guest", 40, () => auth("sign-in/anonymous", {})],
    ["Signing in", 3, () => auth("sign-in/email", { email, password: PASSWORD })],
    ["Signing up", 3, (n) => auth("sign-up/email", { name: "Bo", email: `bo${n}@example.com`, password: PASSWORD })],
    ["Renaming an account", 20, (n) => ann.ok("POST", "/api/auth/update-user", { body: { name: `Ann ${n}` } })],
    ["Listing API keys", 20, () => ann.ok("GET", "/api/auth/api-key/list")],
    ["GET packs", 20, get("/api/packs")],
    ["GET packs, of a word that none has", 20, get("/api/packs?search=nothing")],
    ["GET a pack", 40, get(pack)],
    ["GET a pack's archive", 40, get(`${pack}/archive`)],
    ["GET a pack's file", 40, get(`${pack}/files/pack.json`)],
    ["registry.trial", 5, () => registry.trial.mutate({ ...PACK, mode: "free", player: "Ann" })],
    ["POST packs", 1, (n) => ann.ok("POST", "/api/packs", { body: packArchive(`1.1.${n}`) })],
    ["POST yank", 1, (n) => ann.ok("POST", `/api/packs/${PACK.name}/1.1.${n}/yank`)],
  ];
}
