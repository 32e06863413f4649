import { EventEmitter } from "node:events";
import {
  type Action,
  BoxmanError,
  type ChoiceView,
  hostOf,
  isModeId,
  type Mode,
  type ModeCard,
  modeCard,
  type Owned,
  possessions,
} from "@boxman/engine";
import type { CompiledPack, PackProblem, PackSource } from "@boxman/packs";
import type { Caller } from "../accounts/caller.ts";
import type { Core } from "../core.ts";
import type { Release } from "../releases/release.ts";
import type { Opened } from "../rooms/opening.ts";
import { forcingFirstRule, granting, setUp } from "./set-up.ts";
import { withPacks } from "./with-packs.ts";

const AUTHOR: Caller = { address: "dev", identify: async () => null };

export interface DevPackState {
  /** The table plays the last version of the source that compiled. */
  readonly table: Opened | null;
  /** These are the modes that this version defines. */
  readonly modes: readonly ModeCard[];
  /** These are the problems of the latest source, or null while it is being checked. */
  readonly problems: readonly PackProblem[] | null;
}

export interface SourcedPack {
  readonly pack: CompiledPack;
  readonly source: PackSource;
}

/** This is the author's folder. A change is made only if its file still has the content that it is changed `from`. */
export interface PackFiles {
  read(): PackSource;
  write(changes: readonly { file: string; from: string | null; to: string | null }[]): void;
}

/**
 * Holds the pack that an author is editing under `boxman dev`, and its table. A table is pinned to its release, so each
 * change to the source opens a new table, with the last one's products and forced rules. Only that command loads a
 * pack here, so on any other server every request is refused.
 */
export class DevPack {
  private readonly core: Core;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private state: DevPackState | undefined;
  private playing: { release: Release; game: string; pack: CompiledPack } | undefined;
  /** Until the author chooses, a pack opens in its first mode, in a run if it has only rules, or else in free play. */
  private mode: Mode | undefined;

  private folder: PackFiles | undefined;

  constructor(core: Core) {
    this.core = core;
  }

  /** Begins to serve a folder, before anything in it has compiled. */
  open(folder: PackFiles): void {
    this.folder = folder;
    this.report([]);
  }

  get files(): PackFiles {
    return this.folder ?? refuse();
  }

  /** Opens a table for source that has compiled but has not been checked yet. The last of `packs` is the author's. */
  async load(packs: readonly SourcedPack[], game: string): Promise<void> {
    const { releases } = this.core;
    for (const { pack, source } of packs) await releases.storeBundle(pack, source);
    const added = packs.map(({ pack }) => pack);
    const release = await withPacks(releases, await releases.live(), added);
    this.playing = { release, game, pack: added.at(-1) as CompiledPack };
    const table = await this.reopen();
    this.announce({ table, modes: (this.playing.pack.modes ?? []).map(modeCard), problems: null });
  }

  report(problems: readonly PackProblem[]): DevPackState {
    return this.announce({ table: null, modes: [], ...this.state, problems });
  }

  /** Opens a new table, for free play, a run or a mode. */
  async restart(mode: Mode): Promise<void> {
    this.current();
    // Refuse a mode that cannot be played before remembering it.
    if (isModeId(mode)) this.playing?.release.controller(this.playing.game, mode);
    this.mode = mode;
    const table = await this.reopen();
    this.announce({ ...this.current(), table });
  }

  /** Calls the listener with the state now and after each change. Returns a function that unsubscribes it. */
  watch(listener: (state: DevPackState) => void): () => void {
    listener(this.current());
    this.changes.on("change", listener);
    return () => this.changes.off("change", listener);
  }

  /** Lists why products were benched at this table. Players never see these messages, but the author needs them. */
  async faults(): Promise<{ productId: string; hook: string; code: string; message: string }[]> {
    const roomId = this.current().table?.id ?? "";
    const select = { productId: true, hook: true, code: true, message: true };
    return this.core.db.fault.findMany({ where: { roomId }, select });
  }

  private current(): DevPackState {
    return this.state ?? refuse();
  }

  private announce(state: DevPackState): DevPackState {
    this.state = state;
    this.changes.emit("change", state);
    return state;
  }

  private async reopen(): Promise<Opened | null> {
    if (!this.playing) return null;
    const { rooms } = this.core;
    const { release, game, pack } = this.playing;
    const wanted = this.mode ?? (pack.modes?.[0] && modeCard(pack.modes[0]).id);
    // A save may have broken or removed the mode. The check says why, and meanwhile the pack is played without it.
    const chosen = wanted && (!isModeId(wanted) || canPlay(release, game, wanted)) ? wanted : undefined;
    const firstRule = chosen && isModeId(chosen) ? [] : forcingFirstRule(pack);
    const mode = chosen ?? (firstRule.length > 0 ? "run" : "free");
    const table = await rooms.createPrivate({ game, mode, player: "You" }, AUTHOR, "development", release);
    await setUp(rooms, table, this.openingActions(table, firstRule));
    return table;
  }

  /** Yields the `first` actions, and then those that give a new table the last one's products and forced rules. */
  private async *openingActions(next: Opened, first: readonly Action[]): AsyncIterable<Action> {
    const { rooms, journal } = this.core;
    const last = this.state?.table;
    yield* first;
    if (!last) return;
    const { snapshot, status, controller } = (await rooms.current(last.id)).table;
    const { seats } = snapshot.state;
    // The new table's mode hands out its own products, which the author may just have changed.
    const started = new Set(controller.content.mode?.start.map(({ id }) => id));
    const held = seats.flatMap(possessions);
    const owned = held.filter(({ id }) => !started.has(id) && !controller.content.rules.has(id));
    const forced = new Map<unknown, Action>();
    for await (const { entry } of journal.read(last.id, 0)) {
      for (const { action } of entry.steps.filter((step) => step.action.type === "FORCE_RULE")) {
        // Keep only the latest action for each rule, in order, since a boss replaces the one before.
        forced.delete(action.ruleId);
        forced.set(action.ruleId, action);
      }
    }
    // A run opens with a choice of cores. Pass over it if it has been made, or the new pick would replace the old.
    const chosen = seats.some(({ loadout }) => loadout.core) || (status.run && seats.every(({ choice }) => !choice));
    const { choice } = await rooms.frame(next.id, next.token);
    if (chosen && choice) yield passOver(choice);
    for (const [at, item] of owned.entries()) {
      // Another product may have handed this one out on arrival, as it did at the last table.
      const there = (await rooms.current(next.id)).table.snapshot.state.seats.flatMap(possessions);
      const isAlike = (among: readonly Owned[]) => (each: Owned) =>
        each.id === item.id && hostOf(among, each)?.id === hostOf(held, item)?.id;
      if (there.filter(isAlike(there)).length > owned.slice(0, at).filter(isAlike(held)).length) continue;
      const host = hostOf(held, item)?.id;
      yield { ...granting(item), ...(host && { host }) };
    }
    yield* forced.values();
  }
}

function refuse(): never {
  throw new BoxmanError("NO_SUCH_DEV_PACK", "Only `boxman dev` has a pack under development.");
}

function canPlay(release: Release, game: string, mode: string): boolean {
  try {
    return release.controller(game, mode).content.mode !== null;
  } catch (error) {
    if (error instanceof BoxmanError) return false;
    throw error;
  }
}

/** Returns the action that answers a choice without taking a product. */
function passOver({ options }: ChoiceView): Action {
  const none = options.find(({ card }) => !card);
  return none ? { type: "CHOOSE", option: none.id } : { type: "CANCEL_CHOICE" };
}
