import { BoxmanError, type Content, didYouMean, type EventDates, type ModeInfo } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import type { Caller } from "../accounts/caller.ts";
import { hasRole } from "../accounts/roles.ts";
import { type Database, isClash } from "../database/store.ts";
import type { Limits } from "../limits.ts";
import { asStranger, type Groups } from "../releases/groups.ts";
import type { Release } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";
import { boardName, DAILY } from "../rooms/board.ts";
import type { Entrance } from "../rooms/opening.ts";
import { type EventCard, eventCards, type ListedEvent, stateOf } from "./event-card.ts";

interface EventsNeed {
  readonly db: Database;
  readonly releases: Releases;
  readonly groups: Groups;
  readonly limits: Limits;
}

/** An event is a mode with dates. This holds tables to those dates, and keeps the archive. */
export class Events {
  private readonly needs: EventsNeed;

  constructor(needs: EventsNeed) {
    this.needs = needs;
  }

  /** Lists the events of a visitor's release and those of the archive, with the latest start first. */
  async list(release: Release): Promise<ListedEvent[]> {
    const known = await this.known(release);
    // An event that was taken out of the release while it ran cannot be played, so it has ended.
    const playable = new Set(eventCards(release.modes()).map(({ id }) => id));
    return known
      .map((card) =>
        playable.has(card.id)
          ? { ...card, state: stateOf(card) }
          : { ...card, endsAt: Math.min(card.endsAt, Date.now()), state: "ended" as const },
      )
      .toSorted((a, b) => b.startsAt - a.startsAt);
  }

  /** Lists for staff every event that is in play, in the archive, or in one of some more releases. */
  async calendar(releaseIds: readonly string[] = []): Promise<EventCard[]> {
    const { db, releases } = this.needs;
    const more = await Promise.all(releaseIds.map((id) => releases.get(id)));
    const stored = (await db.pastEvent.findMany()).map(({ card }) => JSON.parse(card) as EventCard);
    return firstOfEach([
      ...[...(await this.needs.groups.inPlay()), ...more].flatMap((each) => eventCards(each.modes())),
      ...stored,
    ]);
  }

  /** Throws unless a release has an event with this id. */
  assertIn(release: Release, id: string): void {
    const ids = eventCards(release.modes()).map((card) => card.id);
    if (!ids.includes(id)) throw noSuchEvent(id, ids);
  }

  /** Chooses the board of a new live table. Throws if its mode is an event that is not running. */
  async enter(mode: ModeInfo | null, season: number): Promise<Entrance> {
    if (!mode?.event) return { board: boardName.season(season) };
    assertRunning(mode.name, mode.event);
    await this.archive();
    return { board: boardName.event(mode.id), closesAt: this.closingTime(mode.event) };
  }

  /**
   * Throws if a private table would let a player into an event outside its dates. Anyone can open a preview of a
   * published release, or a trial beside the live packs. Staff, and content that players do not have yet, are free of this.
   */
  async assertMayTry(release: Release, mode: ModeInfo | null, caller: Caller): Promise<void> {
    if (!mode?.event || stateOf(mode.event) === "running") return;
    if (await this.isBoundByDates(release, mode, caller)) assertRunning(mode.name, mode.event);
  }

  /** Lists the events of a release that have not started, unless the caller may see into them already. */
  async secretModes(release: Release, caller: Caller): Promise<ModeInfo[]> {
    const secret: ModeInfo[] = [];
    for (const mode of release.modes()) {
      const isUpcoming = mode.event && stateOf(mode.event) === "upcoming";
      if (isUpcoming && (await this.isBoundByDates(release, mode, caller))) secret.push(mode);
    }
    return secret;
  }

  /**
   * Returns the ids of the rows that a caller may not read yet, because they belong to an event that has not started.
   * Throws if the content is that event's own.
   */
  async secretRows(release: Release, { mode: own, products, rules }: Content, caller: Caller): Promise<Set<string>> {
    const secret = await this.secretModes(release, caller);
    if (own?.event && secret.some(({ id }) => id === own.id)) assertRunning(own.name, own.event);
    const upcoming = new Set<string | undefined>(secret.map(({ id }) => id).filter((id) => !own?.lineage.includes(id)));
    const rows = [...products.values(), ...rules.values()];
    return new Set(rows.filter(({ def }) => upcoming.has(def.mode)).map(({ id }) => id));
  }

  /** Archives the events that have begun, and moves the closing time of their open tables if a release has moved their end. */
  async follow(): Promise<void> {
    await this.archive();
    const cards = (await this.needs.groups.inPlay()).flatMap((release) => eventCards(release.modes()));
    // If a staged release and the live one disagree, the later end counts.
    for (const card of firstOfEach(cards.toSorted((a, b) => b.endsAt - a.endsAt))) {
      const closesAt = this.closingTime(card);
      // The lower bound lets the database pass over the tables that have no closing time, by an index.
      const where = { closedAt: null, board: boardName.event(card.id), closesAt: { gt: new Date(0), not: closesAt } };
      if (await this.needs.db.room.findFirst({ where, select: { id: true } })) {
        await this.needs.db.room.updateMany({ where, data: { closesAt } });
      }
    }
  }

  private async isBoundByDates(release: Release, mode: ModeInfo, caller: Caller): Promise<boolean> {
    if (hasRole(await caller.identify().catch(asStranger), "editor")) return false;
    const hash = release.packs.find(({ manifest }) => mode.id.startsWith(`${manifest.name}/`))?.hash;
    return (
      (await this.needs.groups.inPlay()).some(({ packs }) => packs.some((pack) => pack.hash === hash)) ||
      (await this.needs.db.publication.count({ where: { releaseId: release.id } })) > 0
    );
  }

  private async known(release: Release): Promise<EventCard[]> {
    const stored = await this.needs.db.pastEvent.findMany({ where: { wasLive: true } });
    return firstOfEach([...eventCards(release.modes()), ...stored.map(({ card }) => JSON.parse(card) as EventCard)]);
  }

  /** Stores the card of each event in play that has begun, unless it is stored as it stands. */
  private async archive(): Promise<void> {
    const { db } = this.needs;
    const inPlay = (await this.needs.groups.inPlay()).map((release) => eventCards(release.modes()));
    const begun = firstOfEach(inPlay.flat()).filter((card) => stateOf(card) !== "upcoming");
    if (begun.length === 0) return;
    const stored = await db.pastEvent.findMany({ where: { id: { in: begun.map(({ id }) => id) } } });
    for (const event of begun) {
      const { id, name } = event;
      const row = stored.find((each) => each.id === id);
      const data = { card: JSON.stringify(event), wasLive: row?.wasLive || (inPlay[0]?.includes(event) ?? false) };
      if (row?.card === data.card && row.wasLive === data.wasLive) continue;
      await db
        .$transaction(async (tx) => {
          if (row) return void (await tx.pastEvent.update({ where: { id }, data }));
          await tx.pastEvent.create({ data: { id, ...data } });
          await audit(tx, null, "event.begin", name, { event: id });
        })
        .catch((error) => {
          // Another request or process has just stored it.
          if (!isClash(error)) throw error;
        });
    }
  }

  private closingTime({ endsAt }: EventDates): Date {
    return new Date(endsAt + this.needs.limits.graceMinutes * 60_000);
  }
}

export function noSuchEvent(id: string, ids: readonly string[]): BoxmanError {
  return new BoxmanError("NO_SUCH_EVENT", `There is no event ${JSON.stringify(id)}.${didYouMean(id, [DAILY, ...ids])}`);
}

function assertRunning(name: string, dates: EventDates): void {
  const state = stateOf(dates);
  const time = (at: number): string => new Date(at).toUTCString();
  if (state === "upcoming") throw new BoxmanError("EVENT_NOT_STARTED", `${name} starts on ${time(dates.startsAt)}.`);
  if (state === "ended") throw new BoxmanError("EVENT_ENDED", `${name} ended on ${time(dates.endsAt)}.`);
}

/** Keeps the first card of each event. */
function firstOfEach(cards: readonly EventCard[]): EventCard[] {
  const seen = new Set<string>();
  return cards.filter(({ id }) => !seen.has(id) && seen.add(id));
}
