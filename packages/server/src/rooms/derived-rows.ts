import { type GameController, type Mode, type RunStatus, SPECTATOR } from "@boxman/engine";
import { storeEarnings } from "../collection/earning.ts";
import { Prisma, type Transaction } from "../database/store.ts";
import { isDaily } from "./board.ts";
import { type Change, progressOf, type TableSnapshot } from "./snapshot.ts";

/** What the lobby shows of a table. */
export interface Listing {
  /** Free play becomes a run when its host starts one. */
  readonly mode: Mode;
  /** Is there only in a pack's mode. */
  readonly modeName?: string;
  readonly host: string | null;
  readonly players: number;
  readonly spectators: number;
  readonly openRoles: readonly string[];
  readonly summary: string;
}

export function modeOf(
  { content: { mode } }: GameController,
  run: RunStatus | null,
): Pick<Listing, "mode" | "modeName"> {
  return mode ? { mode: mode.id, modeName: mode.name } : { mode: run ? "run" : "free" };
}

export function listingOf(controller: GameController, snapshot: TableSnapshot): Listing {
  const { openRoles, summary, run } = controller.status(snapshot.state);
  const players = playersOf(snapshot).length;
  return {
    ...modeOf(controller, run),
    host: snapshot.state.host,
    players,
    spectators: snapshot.members.length - players,
    openRoles: snapshot.locked ? [] : openRoles,
    summary,
  };
}

/** The columns of a table's row that follow from its log. */
export function snapshotColumns(
  controller: GameController,
  snapshot: TableSnapshot,
): { listing: string; snapshotSeq: number; snapshot: string } {
  const listing = JSON.stringify(listingOf(controller, snapshot));
  return { listing, snapshotSeq: snapshot.seq, snapshot: JSON.stringify(snapshot) };
}

/** Writes the rows that follow from a log entry, in the transaction that stores the entry. */
export async function storeDerivedRows(tx: Transaction, change: Change): Promise<void> {
  const { config, controller, after, faults, userId } = change;
  const roomId = config.id;
  const now = new Date();
  const closedAt = after.closed ? now : null;
  await tx.room.updateMany({
    where: { id: roomId },
    data: { ...snapshotColumns(controller, after), activeAt: now, closedAt },
  });
  const seated = after.members.find(({ since }) => since === after.seq);
  const seat = after.state.seats.find(({ id }) => id === seated?.player);
  if (userId && seat) {
    await tx.member.create({
      data: { roomId, since: after.seq, userId, player: seat.id, role: seat.role, joinedAt: now },
    });
  }
  for (const { product, hook, code, message } of faults) {
    // PostgreSQL's text cannot hold a NUL, and a product's words must not be able to fail the commit.
    const text = Buffer.from(message.slice(0, 2_000).replaceAll("\0", "")).toString();
    await tx.fault.create({ data: { roomId, productId: product, seq: after.seq, hook, code, message: text } });
  }
  await storeEarnings(tx, change);
  const { run } = controller.status(after.state);
  if (run && run.plays > 0 && config.kind === "live" && (after.closed || run.won)) await storeResult(tx, change, run);
}

/** A run's result is stored when it is won, and updated until its table closes, since a winner may play on. */
async function storeResult(tx: Transaction, change: Change, run: RunStatus): Promise<void> {
  const { config, controller, before, after } = change;
  const { id: roomId, game, releaseId, profile, rules, board } = config;
  const { won, stage, lastStage = stage, plays, score, departed = [] } = run;
  const players = [...new Set([...playersOf(before), ...playersOf(after), ...departed])];
  // Earlier rules may not have recorded who left, so `OldResults` completes such a table's result from its log.
  const isCurrent = config.rulesVersion === controller.game.rulesVersion;
  const partySize = isCurrent ? players.length : null;
  const progress = { ...progressOf(controller, after), ...(!isCurrent && { playsToClear: null }) };
  const ended = won ? "won" : (run.ended ?? "abandoned");
  const party = { players: JSON.stringify(players), partySize, ranked: after.state.ranked };
  const outcome = { won, ended, stage, lastStage, plays, score, ...progress, ...party, finishedAt: new Date() };
  if ((await tx.runResult.updateMany({ where: { roomId }, data: outcome })).count > 0) return;
  await tx.runResult.create({ data: { roomId, game, releaseId, profile, rules, board, ...outcome } });

  const products = Object.entries(after.tally).toSorted(([a], [b]) => (a < b ? -1 : 1));
  if (products.length === 0) return;
  await tx.runProduct.createMany({ data: products.map(([productId, counts]) => ({ roomId, productId, ...counts })) });
  // An abandoned run was neither won nor lost, and whoever chose a run's seed may have known its dice.
  // A day's runs all have one seed, so they would skew the totals, and show staff what its shops offer.
  if (ended === "abandoned" || !config.ranked || isDaily(board)) return;
  const totals = products.map(([productId, { offered, picked }]) => {
    const held = Number(picked > 0);
    return Prisma.sql`(${releaseId}, ${profile}, ${productId}, ${offered}, ${picked}, 1, ${held}, ${won ? held : 0})`;
  });
  await tx.$executeRaw`
    INSERT INTO "ProductTotal" ("releaseId", "profile", "productId", "offered", "picked", "runsOffered", "runsWith", "runsWonWith")
    VALUES ${Prisma.join(totals)}
    ON CONFLICT ("releaseId", "profile", "productId") DO UPDATE SET
      "offered" = "ProductTotal"."offered" + excluded."offered",
      "picked" = "ProductTotal"."picked" + excluded."picked",
      "runsOffered" = "ProductTotal"."runsOffered" + 1,
      "runsWith" = "ProductTotal"."runsWith" + excluded."runsWith",
      "runsWonWith" = "ProductTotal"."runsWonWith" + excluded."runsWonWith"`;
}

/** Returns the names of the members who are not spectators. */
export function playersOf({ members, state }: TableSnapshot): string[] {
  const plays = (player: string): boolean => state.seats.some(({ id, role }) => id === player && role !== SPECTATOR);
  return members.map(({ player }) => player).filter(plays);
}
