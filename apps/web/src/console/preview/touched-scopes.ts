import { EXTENDS_KEY } from "@boxman/engine";
import { consolePack, DEFAULT_PROFILE, fieldAt, fieldPath, lineageIn } from "@boxman/server/editing";
import { useMemo } from "react";
import { changedRows, splitPack } from "../workspace/values.ts";
import { useWorkspace, type Workspace } from "../workspace/workspace.ts";

/** The lab plays the same whatever these files of a pack hold. */
const NOT_SIMULATED = /^(scenarios|feats|art)\/|\.md$/;

/** A game under one profile or mode, which the draft may make play differently. */
export interface TouchedScope {
  readonly game: string;
  readonly profile: string;
  /** The ids of the products and rules that the draft changes there. */
  readonly rows: ReadonlySet<string>;
}

/** Returns the games and profiles that the open draft changes. Those under the default profile come first. */
export function useTouchedScopes(): TouchedScope[] {
  const workspace = useWorkspace();
  return useMemo(() => touchedScopes(workspace), [workspace]);
}

function touchedScopes(workspace: Workspace): TouchedScope[] {
  const { draft, games, profiles, catalog, fields } = workspace;
  const touched = new Map<string, Set<string>>();
  const touch = (game: string | undefined, profile: string, ...rows: string[]): void => {
    for (const { id } of games.filter((each) => game === undefined || each.id === game)) {
      const own = touched.get(`${id} ${profile}`) ?? new Set();
      for (const row of rows) own.add(row);
      touched.set(`${id} ${profile}`, own);
    }
  };
  /** A mode's own row is played in that mode, and in no profile. */
  const touchRows = (game: string | undefined, names: readonly string[], rows: readonly string[]): void => {
    const modeOf = (id: string): string | undefined => catalog.rows.get(id)?.mode;
    for (const id of rows.filter(modeOf)) touch(game, modeOf(id) as string, id);
    const shared = rows.filter((id) => !modeOf(id));
    if (shared.length > 0 || rows.length === 0) for (const name of names) touch(game, name, ...shared);
  };
  const changed = [...changedRows(workspace)];
  for (const field of Object.keys(draft?.fields ?? {}).map(fieldAt)) {
    if (field?.kind === "profile") touch(undefined, field.profile);
    else if (field?.kind === "value") {
      const key = catalog.keys.get(field.key);
      if (!key && field.key !== EXTENDS_KEY) continue;
      for (const profile of profiles) {
        const nearer = lineageIn(fields, profile);
        const at = nearer.indexOf(field.profile);
        const overrides = (name: string): boolean =>
          key !== undefined && fields[fieldPath.value(name, field.key)] != null;
        if (at >= 0 && !nearer.slice(0, at).some(overrides)) touchRows(key?.game, [profile], key?.row ? [key.row] : []);
      }
    } else if (field?.kind === "order") {
      touchRows(undefined, profiles, []);
    } else if (field && !(field.kind === "file" && NOT_SIMULATED.test(field.file))) {
      // The game of a pack that the draft removes is not known here, so every game counts as touched.
      const game =
        catalog.packs.find(({ name }) => name === field.pack)?.game ??
        games.find(({ id }) => consolePack(id) === field.pack)?.id;
      const path = field.kind === "file" ? fieldPath.file(field.pack, field.file) : undefined;
      const rows = changed.filter(
        (id) =>
          splitPack(id)[0] === field.pack && (!path || path === fieldPath.file(field.pack, catalog.files[id] ?? "")),
      );
      const modes = catalog.modes.filter(
        ({ id }) => splitPack(id)[0] === field.pack && (field.kind === "pack" || field.file === catalog.files[id]),
      );
      for (const mode of modes) touch(mode.game, mode.id);
      if (field.kind === "pack" || !field.file.startsWith("modes/")) touchRows(game, profiles, rows);
    }
  }
  return [...new Set([DEFAULT_PROFILE, ...profiles, ...catalog.modes.map(({ id }) => id)])].flatMap((profile) =>
    games.flatMap(({ id: game }) => {
      const rows = touched.get(`${game} ${profile}`);
      return rows ? [{ game, profile, rows }] : [];
    }),
  );
}
