import {
  BoxmanError,
  type EngineEvent,
  type Game,
  type GameController,
  joinCatalogs,
  joinRows,
  type ModeDef,
  ModeProfiles,
  type Profile,
  type Profiles,
  slotsFilled,
} from "@boxman/engine";
import { lineOfField } from "../compile/rows.ts";
import type { CompiledPack } from "../compiled.ts";
import { loadSandboxed } from "../load.ts";
import { type PackProblem, problemIn } from "../problem.ts";
import type { PackSource } from "../source/source.ts";

export interface CheckedModes {
  readonly problems: readonly PackProblem[];
  /** These are the different values that the valid modes give to the knobs of the pack's own products. */
  readonly tunings: readonly Profile[];
}

export interface ModeSurroundings {
  readonly game: Game;
  readonly others: readonly CompiledPack[];
  /** A mode may extend one of these. Without them, it is checked against the defaults. */
  readonly bases: Profiles | undefined;
}

/** Resolves each of a pack's modes among the packs that it will be played with, and starts a run in it. */
export function checkModes(source: PackSource, pack: CompiledPack, around: ModeSurroundings): CheckedModes {
  const { modes = [] } = pack;
  if (modes.length === 0) return { problems: [], tunings: [] };
  const { game, others, bases } = around;
  const packs = [...others, pack];
  const rows = joinRows(packs);
  const catalog = joinCatalogs(packs.map((each) => loadSandboxed(each)));
  const resolver = new ModeProfiles(game, rows);
  const ownKeys = new Set(pack.products.flatMap(({ id, knobs }) => Object.keys(knobs).map((knob) => `${id}.${knob}`)));
  const tunings = new Map<string, Profile>();
  const failures = new Map<string, BoxmanError>();
  for (const mode of modes) {
    try {
      const profile = bases ? resolver.resolve(mode.id, bases) : resolver.over(mode.id, {});
      resolver.assertFiltersMatch(mode, profile);
      assertStarts(game.controller(catalog, profile));
      const tuning = Object.fromEntries(Object.entries(profile).filter(([key]) => ownKeys.has(key)));
      if (Object.keys(tuning).length > 0) tunings.set(JSON.stringify(tuning), tuning);
    } catch (error) {
      if (!(error instanceof BoxmanError)) throw error;
      failures.set(mode.id, error);
    }
  }
  const problemOf = ({ id, extends: parent }: ModeDef): PackProblem[] => {
    const error = failures.get(id);
    // A mode fails with the mode that it extends, and then only that one needs mending.
    if (!error || (parent !== id && error.message === failures.get(parent)?.message)) return [];
    const file = pack.files[id] as string;
    const message = error.code.startsWith("UNKNOWN_") ? `extends: ${error.message}` : error.message;
    const line = lineOfField(source[file] ?? "", /^\w*/.exec(message)?.[0] ?? "");
    return [{ ...problemIn(file, error, id), message, line }];
  };
  return { problems: modes.flatMap(problemOf), tunings: [...tunings.values()] };
}

/** Throws unless a run starts, and its seats hold all that the mode gives them. */
function assertStarts(controller: GameController): void {
  const { content } = controller;
  const opened = controller.open({ seed: "check" }, "player", "run");
  if (!opened.ok) throw new BoxmanError("INVALID_MODE", `A run cannot start in this mode. ${opened.message}`);
  const [fault] = opened.faults;
  if (fault)
    throw new BoxmanError(fault.code, `As a run starts, ${fault.product} faults in ${fault.hook}: ${fault.message}`);
  const events = opened.steps.flatMap((step) => step.events as readonly EngineEvent[]);
  const isAttached = (id: string): boolean =>
    events.some((event) => event.type === "MODIFIED" && event.modifier === id);
  const loose = content.mode?.start.find(({ id }) => content.product(id).def.kind === "modifier" && !isAttached(id));
  if (loose) throw new BoxmanError("INVALID_MODE", `start: ${loose.id} fits nothing that is listed before it.`);
  for (const { loadout, holdings } of opened.state.seats) {
    const places = [
      [slotsFilled(content, loadout.slots), loadout.capacity, "permanents"],
      [slotsFilled(content, holdings.items), holdings.capacity, "consumables"],
    ] as const;
    const [held, room, kind] = places.find(([count, capacity]) => count > capacity) ?? [];
    if (kind) throw new BoxmanError("INVALID_MODE", `start: a seat has room for ${room} ${kind}, and gets ${held}.`);
  }
}
