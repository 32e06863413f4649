import { BoxmanError, MODE_KEY, possessions, type TableCore } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import type { Variant } from "@boxman/lab";
import { dataFolder } from "../data-folder.ts";
import { catalogOf, keysIn } from "../variant.ts";
import { isRun, LocalTable, type TableOptions } from "./local-table.ts";
import { SaveFile, type TerminalSave } from "./save-file.ts";

export interface PlayOptions extends TableOptions {
  readonly data?: string;
  readonly new?: boolean;
}

/** A new or resumed table, together with the function that saves it. */
export interface SavedTable {
  readonly table: LocalTable;
  readonly notices: readonly string[];
  save(): void;
}

/**
 * Says whether a free-play save can switch to the current catalog. The game's settings must be the same, and either the
 * packs are too or the player holds no product that may have been removed.
 */
function canMove({ game }: GameKit, { state, profile, packs }: TerminalSave, current: Variant): boolean {
  const sameSettings = Object.entries(profile).every(
    ([key, value]) => !key.startsWith(`${game.id}.`) || (current.profile[key] ?? value) === value,
  );
  const samePacks = packs.every(({ hash }) => current.packs.some((pack) => pack.hash === hash));
  return sameSettings && (samePacks || state.seats.every((seat) => possessions(seat).length === 0 && !seat.choice));
}

function reseeded(state: TableCore, options: PlayOptions): TableCore {
  const [seed, run] = [options.seed, isRun(options)];
  if (seed === undefined || (run && seed === state.seed)) return state;
  if (run) throw new BoxmanError("RUN_IN_PROGRESS", "A run with another seed is saved. Add --new to start this one.");
  return { ...state, seed, streams: {}, ranked: false };
}

export async function openSavedTable(kit: GameKit, asked: Variant, options: PlayOptions): Promise<SavedTable> {
  const { game } = kit;
  const keys = keysIn(asked.packs);
  const current = {
    packs: asked.packs.filter((pack) => pack.manifest.game === game.id),
    profile: Object.fromEntries(
      Object.entries(asked.profile).filter(([key]) => key === MODE_KEY || keys.get(key)?.game === game.id),
    ),
  };
  const open = ({ packs, profile }: Variant): ReturnType<typeof game.controller> =>
    game.controller(catalogOf({ packs, trust: options.trust }), profile);
  // Open a new table first. That validates the name of the rules, which is part of the save file's name.
  let table = LocalTable.open(open(current), options);
  let variant: Variant = current;
  const run = isRun(options);
  const name = [game.id, table.state.ruleSet, run && "run", table.controller.content.mode?.id.replace("/", "_")];
  const file = new SaveFile(dataFolder(options.data), name.filter(Boolean).join("-"));
  const aside = options.new ? file.setAside() : undefined;
  const notices = aside ? [`The earlier save is now ${aside}.`] : [];
  const saved = await file.read();
  if (saved) {
    const moves = !run && canMove(kit, saved, current);
    const controller = moves ? table.controller : open(saved);
    if (!controller.status(saved.state).over) {
      table = new LocalTable(controller, reseeded(saved.state, options));
      variant = moves ? current : saved;
      notices.push("Resuming where you left off. Add --new to start afresh.");
      if (!moves && (options.profile || options.set || options.pack)) {
        notices.push("A saved table keeps the profile and packs that it began with.");
      }
    }
  }
  if (options.dice) table.forceDice(options.dice);
  let written: TableCore | undefined;
  return {
    table,
    notices,
    save() {
      if (written === table.state) return;
      file.write({ state: table.state, profile: variant.profile, packs: variant.packs });
      written = table.state;
    },
  };
}
