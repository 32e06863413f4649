import { EventEmitter } from "node:events";
import { BoxmanError, type Mode, possessions } from "@boxman/engine";
import type { CompiledPack, PackProblem, PackSource } from "@boxman/packs";
import type { Caller } from "../accounts/caller.ts";
import type { Core } from "../core.ts";
import type { Release } from "../releases/release.ts";
import type { Opened } from "../rooms/opening.ts";
import { grantEach } from "./grant.ts";
import { withPacks } from "./with-packs.ts";

const AUTHOR: Caller = { address: "workbench", identify: async () => null };

export interface WorkbenchState {
  /** It plays the last save that compiled. */
  readonly table: Opened | null;
  /** Those of the last save, or null while it is being checked. */
  readonly problems: readonly PackProblem[] | null;
}

export interface SourcedPack {
  readonly pack: CompiledPack;
  readonly source: PackSource;
}

/**
 * The table of `boxman dev`. A table is pinned to its release, so each save gets a new one, with the products that
 * the last one held. No request can start a workbench: on any other server it refuses everything.
 */
export class Workbench {
  private readonly core: Core;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private state: WorkbenchState | undefined;
  private playing: { release: Release; game: string } | undefined;
  private mode: Mode = "free";

  constructor(core: Core) {
    this.core = core;
  }

  /** Opens a table of a save that has compiled and has yet to be checked. The last of `packs` is the author's. */
  async load(packs: readonly SourcedPack[], game: string): Promise<void> {
    const { releases } = this.core;
    for (const { pack, source } of packs) await releases.storeBundle(pack, source);
    const added = packs.map(({ pack }) => pack);
    this.playing = { release: await withPacks(releases, await releases.live(), added), game };
    this.announce({ table: await this.reopen(), problems: null });
  }

  report(problems: readonly PackProblem[]): WorkbenchState {
    return this.announce({ table: this.state?.table ?? null, problems });
  }

  /** Begins again, in free play or a run. */
  async restart(mode: Mode): Promise<void> {
    this.current();
    this.mode = mode;
    const table = await this.reopen();
    this.announce({ ...this.current(), table });
  }

  /** Tells the listener of the state now and after each change. Gives the way to stop. */
  watch(listener: (state: WorkbenchState) => void): () => void {
    listener(this.current());
    this.changes.on("change", listener);
    return () => this.changes.off("change", listener);
  }

  /** Why products were benched at this table. Players are never shown these words, but their author needs them. */
  async faults(): Promise<{ productId: string; hook: string; code: string; message: string }[]> {
    const roomId = this.current().table?.id ?? "";
    const select = { productId: true, hook: true, code: true, message: true };
    return this.core.db.fault.findMany({ where: { roomId }, select });
  }

  private current(): WorkbenchState {
    if (!this.state) throw new BoxmanError("NO_SUCH_WORKBENCH", "Only `boxman dev` has a workbench.");
    return this.state;
  }

  private announce(state: WorkbenchState): WorkbenchState {
    this.state = state;
    this.changes.emit("change", state);
    return state;
  }

  private async reopen(): Promise<Opened | null> {
    if (!this.playing) return null;
    const { rooms } = this.core;
    const { release, game } = this.playing;
    const last = this.state?.table;
    const held = last ? (await rooms.current(last.id)).table.standing.state.seats.flatMap(possessions) : [];
    const table = await rooms.createPrivate({ game, mode: this.mode, player: "You" }, AUTHOR, "development", release);
    await grantEach(rooms, table, held);
    return table;
  }
}
