import type { GameKit } from "@boxman/engine/kit";
import { Auth } from "./accounts/auth.ts";
import type { Passwords } from "./accounts/better-auth.ts";
import { Credentials } from "./accounts/credentials.ts";
import { People } from "./accounts/people.ts";
import type { Bus } from "./database/bus.ts";
import type { Database, Store } from "./database/store.ts";
import { storedSecret } from "./database/stored-secret.ts";
import { Dailies } from "./events/dailies.ts";
import { Events } from "./events/events.ts";
import type { Site } from "./http/site.ts";
import { Jobs } from "./jobs/jobs.ts";
import type { Logger } from "./log.ts";
import { Mailer } from "./mail/mailer.ts";
import { Metrics } from "./metrics.ts";
import { Names } from "./moderation/names.ts";
import { RateLimits } from "./rate-limits.ts";
import type { ExamplePack } from "./registry/example-pack.ts";
import { Benchings } from "./releases/benchings.ts";
import { Groups } from "./releases/groups.ts";
import type { BuiltIn } from "./releases/release.ts";
import { ReleaseNotes } from "./releases/release-notes.ts";
import { Releases } from "./releases/releases.ts";
import { Archiver } from "./rooms/archiver.ts";
import { Journal } from "./rooms/journal.ts";
import { Lobby } from "./rooms/lobby.ts";
import { OldResults } from "./rooms/old-results.ts";
import { Replays } from "./rooms/replays.ts";
import { Rooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";

/** Each function returns an npm tarball of the build that is running. */
export interface Downloads {
  tool(): Promise<Uint8Array<ArrayBuffer>>;
  sdk(): Promise<Uint8Array<ArrayBuffer>>;
}

/** The games, content and workers that a build of Boxman gives its server. */
export interface Build {
  /** Tells this build from any other, so that a page from another build knows to reload. */
  readonly buildId: string;
  readonly games: readonly GameKit[];
  readonly builtIn: BuiltIn;
  /** The gallery starts with these packs. */
  readonly examples?: readonly ExamplePack[];
  readonly downloads?: Downloads;
  /** Stands in for better-auth's own functions, and must give hashes of the same form. Tests cache them with this. */
  readonly passwords?: Passwords;
  /** Returns the entry file of one of the build's worker threads. */
  workerUrl(name: string): URL;
}

/** The services that all the others are built on. */
export interface Core extends Build {
  readonly settings: Settings;
  readonly site: Site;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly store: Store;
  readonly db: Database;
  readonly bus: Bus;
  readonly rates: RateLimits;
  readonly auth: Auth;
  readonly people: People;
  readonly names: Names;
  /** Is there only if the server has been told where to send mail. */
  readonly mailer: Mailer | undefined;
  readonly releases: Releases;
  readonly groups: Groups;
  readonly notes: ReleaseNotes;
  readonly benchings: Benchings;
  readonly journal: Journal;
  readonly events: Events;
  readonly dailies: Dailies;
  readonly archiver: Archiver;
  readonly rooms: Rooms;
  readonly lobby: Lobby;
  readonly oldResults: OldResults;
  readonly replays: Replays;
  readonly jobs: Jobs;
}

export async function createCore(
  build: Build,
  settings: Settings,
  site: Site,
  store: Store,
  log: Logger,
): Promise<Core> {
  const { db, bus } = store;
  const { limits } = settings;
  const metrics = new Metrics();
  const rates = new RateLimits(store, limits);
  const people = new People(store);
  const names = new Names(store);
  const secret = settings.secret ?? (await storedSecret(db, "secret"));
  const mailer = settings.mail && (await Mailer.open(settings.mail, site.url, { db, secret, limits, log, metrics }));
  const auth = new Auth({ store, url: site.url, secret, log, people, mailer, passwords: build.passwords }, settings);
  const releases = new Releases(db, build.games, build.builtIn);
  const groups = new Groups(db, releases);
  const benchings = new Benchings(store);
  const journal = new Journal(store, metrics);
  const archiver = new Archiver(db, journal, log);
  const events = new Events({ db, releases, groups, limits });
  const dailies = new Dailies({ store, log, metrics, journal, archiver, releases, limits });
  const parts = {
    store,
    log,
    metrics,
    rates,
    people,
    names,
    releases,
    groups,
    benchings,
    journal,
    archiver,
    events,
    dailies,
  };
  const rooms = new Rooms({ ...parts, limits, credentials: new Credentials(db) });
  const lobby = new Lobby(store, rooms, limits);
  return {
    ...build,
    ...parts,
    settings,
    site,
    db,
    bus,
    auth,
    mailer,
    rooms,
    lobby,
    oldResults: new OldResults(parts, releases),
    notes: new ReleaseNotes({ db, releases, groups, games: build.games }),
    replays: new Replays(journal),
    jobs: new Jobs(store, log),
  };
}
