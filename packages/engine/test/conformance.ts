import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { Books, deepFreeze, readSave, Stream, writeSave } from "../src/index.ts";

const PLAYERS = ["Ann", "Bo"];
const SEED = "a seed that nobody may see";
/** These would end the game, or the part of it that is being played, too early. */
const SELDOM = /^(LEAVE_TABLE|START_RUN|CASH_OUT)$/;

const asStored = (value) => JSON.parse(JSON.stringify(value));
const sameOr = (found, wanted) => isDeepStrictEqual(found, wanted) || expect(found).toEqual(wanted);

/**
 * Two players take random enabled moves, and the server times them out and paces them now and then. It yields the table
 * before each action. `reload` stands between one action's state and the next action.
 */
function* playAtRandom(controller, { rules, mode, seed }, steps, reload = (state) => state) {
  const draws = new Stream(seed, "conformance");
  const pick = (items) => items[draws.below(items.length)];
  const opened = controller.open({ seed: `${SEED} ${seed}`, rules }, "Ann", mode);
  let { state } = opened;
  const log = [...opened.steps];
  const { roles, authority } = controller.game;
  const arrivals = roles.map((role) => ({ type: "JOIN_TABLE", player: "Bo", role }));
  for (let step = 0; step < steps && !controller.status(state).over; step++) {
    const moves = PLAYERS.flatMap((player) => controller.moves(state, player));
    yield { state: deepFreeze(state), moves, log };
    const open = moves.filter(({ enabled, action }) => enabled && (step === steps - 1 || !SELDOM.test(action.type)));
    // The type is drawn first, or nearly every move would be of the type that has the most.
    const type = pick([...new Set(open.map(({ action }) => action.type))]);
    const { action, range } = pick(open.filter((move) => move.action.type === type));
    const amount = range && { amount: Math.min(range.max, range.min + draws.below(20) * range.step) };
    const unasked = step % 7 === 6 && (authority.pace?.(controller.table(state), []) ?? { type: "TIMEOUT" });
    const played = controller.play(state, arrivals[step] ?? (unasked || { ...action, ...amount }));
    if (!played.ok) continue;
    state = reload(played.state);
    log.push(...played.steps);
  }
  yield { state, moves: PLAYERS.flatMap((player) => controller.moves(state, player)), log };
}

/**
 * Declares the tests that every game must pass, over seeded random play under each of its rule sets and modes.
 * `pageReader` is the game as a page would run it, if that differs from the controller.
 */
export function conformance(controller, { steps = 120, seeds = ["a", "b"], pageReader = controller } = {}) {
  const tables = controller.game.ruleSets.flatMap((rules) =>
    ["free", "run"].flatMap((mode) => seeds.map((seed) => ({ rules, mode, seed }))),
  );
  describe.each(tables)(`${controller.game.name} under $rules rules, $mode, seed $seed`, (table) => {
    const moments = [...playAtRandom(controller, table, steps)];
    const last = moments.at(-1);

    test("money is conserved: every balance is what its postings add up to, and every settlement is posted", () => {
      const books = new Books(controller.game.authority.auditor);
      for (const step of last.log) books.read(step);
      for (const { id, ledger } of last.state.seats) expect(ledger.balance).toBe(books.balance(id));
      expect(last.log.length).toBeGreaterThan(5);
    });

    test("an enabled move applies at both ends of its range, and a disabled one is refused for its reason", () => {
      for (const { state, moves } of moments.filter((_, at) => at % 3 === 0)) {
        for (const { action, enabled, code, reason, range } of moves) {
          for (const amount of range ? [{}, { amount: range.min }, { amount: range.max }] : [{}]) {
            const applied = controller.play(state, { ...action, ...amount });
            sameOr([action, applied.ok || [applied.code, applied.message]], [action, enabled || [code, reason]]);
          }
        }
      }
    });

    test("every legal action has a move", () => {
      const everListed = moments.flatMap(({ moves }) => moves.map(({ action }) => action));
      const bare = Object.keys(controller.game.actions).map((type) => ({ type }));
      const samples = new Map([...bare, ...everListed].map(({ player: _, ...action }) => [action.type, action]));
      // Moving a lone product to the slot that it is in is accepted, but does nothing and is not listed.
      samples.delete("MOVE_SLOT");
      for (const { state } of moments) {
        for (const player of PLAYERS) {
          const listed = new Set(controller.moves(state, player).map(({ action }) => action.type));
          const unlisted = [...samples.values()].filter((action) => !listed.has(action.type));
          expect(unlisted.filter((action) => controller.act(state, player, action).ok)).toEqual([]);
        }
      }
    });

    test("saving and loading after every action changes nothing that follows", () => {
      const reload = (state) => readSave(writeSave({ state, profile: {}, packs: [] })).state;
      const saved = [...playAtRandom(controller, table, steps, reload)].at(-1);
      expect(asStored([saved.state, saved.log])).toEqual(asStored([last.state, last.log]));
    });

    test("what a seat is sent holds no secret, and is all that its view and moves need", () => {
      for (const { state } of moments.filter((_, at) => at % 2 === 0)) {
        for (const player of [...PLAYERS, undefined]) {
          const sent = asStored(controller.seatState(state, player));
          sameOr(asStored(controller.seatState({ ...state, seed: "another", streams: {} }, player)), sent);
          const { view, moves } = pageReader.show(sent, player);
          const whole = [controller.gameView(state, player), player ? controller.moves(state, player) : []];
          expect(JSON.stringify([view, moves]) === JSON.stringify(whole) || [view, moves]).toEqual(true);
        }
      }
      expect(JSON.stringify([last.log, controller.view(last.state, "Ann")])).not.toContain(SEED);
    });
  });
}
