import type { Action, Draws, Move, Profile } from "@boxman/engine";
import { compileOrThrow } from "@boxman/packs/compile";
import type { Frame, Services } from "../src/index.ts";
import type { Seated, Visitor } from "./visitor.ts";

export function bet(betId: string, amount = 10): Action {
  return { type: "PLACE_BET", betId, amount };
}

/** Keeps the most on the pass line and rolls, which ends a run of craps quickly. */
export function boldMove({ moves }: Pick<Frame, "moves">): Action {
  const first = (type: string, betId?: string): Move | undefined =>
    moves.find(({ action, enabled }) => enabled && action.type === type && action.betId === betId);
  const move =
    first("CHOOSE") ??
    first("START_ROUND") ??
    first("ROLL") ??
    first("PLACE_BET", "pass") ??
    first("PLACE_BET", "field");
  const chosen = move ?? moves.find(({ action, enabled }) => enabled && /_BET$/.test(action.type));
  if (!chosen) throw new Error("There is no way to play on.");
  return chosen.range ? { ...chosen.action, amount: chosen.range.max } : chosen.action;
}

/** Gives every frame on the way. */
export async function playOut(visitor: Visitor, seat: Seated): Promise<Frame[]> {
  let frame = await visitor.look(seat);
  const frames = [frame];
  while (!frame.over) {
    frame = await visitor.act(seat, boldMove(frame));
    frames.push(frame);
  }
  return frames;
}

/** Publishes the live release with some numbers changed, and with a pack named `extra` of these chips, by id. */
export async function publish(
  { releases, db, games }: Services,
  numbers: Profile,
  chips: Readonly<Record<string, string>> = {},
): Promise<string> {
  const { number, releaseId } = await releases.livePublication();
  const live = await releases.get(releaseId);
  const packs = [...live.packs];
  if (Object.keys(chips).length > 0) {
    const source: Record<string, string> = { "pack.json": '{"name": "extra", "version": "1.0.0", "game": "craps"}' };
    for (const [id, hook] of Object.entries(chips)) {
      source[`chips/${id}.ts`] = `import { boost, defineChip } from "@boxman/sdk";
        export default defineChip({ id: "${id}", name: "Extra", side: "bettor", text: "For a test.", onPostResolve: ${hook} });`;
    }
    const pack = await compileOrThrow(
      source,
      games.map(({ game }) => game),
    );
    await releases.storeBundle(pack, source);
    packs.push(pack);
  }
  const { id } = await releases.store(packs, { ...live.profiles, standard: { ...live.profiles.standard, ...numbers } });
  await db.$transaction((tx) => releases.publish(tx, { releaseId: id, after: number, authorId: null, note: "A test" }));
  return id;
}

/** One of some moves: by type first, or it would nearly always be a bet. */
export function anyMove(moves: readonly Move[], draws: Draws): Action | undefined {
  const types = [...new Set(moves.map(({ action }) => action.type))];
  const type = types[draws.below(Math.max(1, types.length))];
  const ofType = moves.filter(({ action }) => action.type === type);
  return ofType.length > 0 ? ofType[draws.below(ofType.length)]?.action : undefined;
}

/** Bets the field and rolls until a craps table's log is this long, and closes it unless `close` is false. */
export async function writeLongLog({ rooms }: Services, seat: Seated, entries: number, close = true): Promise<void> {
  for (let seq = 1, turn = 0; seq < entries; turn++) {
    const action = [{ type: "START_ROUND" }, bet("field", 5), { type: "ROLL" }][turn % 3];
    ({ seq } = await rooms.act({ ...seat, action }).catch(() => ({ seq })));
  }
  if (close) await rooms.close(seat.id);
}
