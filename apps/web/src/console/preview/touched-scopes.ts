import { consolePack, DEFAULT_PROFILE, fieldAt, fieldPath } from "@boxman/server/editing";
import { useMemo } from "react";
import { changedRows, splitPack } from "../workspace/values.ts";
import { useWorkspace, type Workspace } from "../workspace/workspace.ts";

/** A game under one profile, which the draft may make play differently. */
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
  const { draft, games, profiles, catalog } = workspace;
  const touched = new Map<string, Set<string>>();
  const touch = (game: string | undefined, profile: string, ...rows: string[]): void => {
    for (const { id } of games.filter((each) => game === undefined || each.id === game)) {
      const own = touched.get(`${id} ${profile}`) ?? new Set();
      for (const row of rows) own.add(row);
      touched.set(`${id} ${profile}`, own);
    }
  };
  const changed = [...changedRows(workspace)];
  for (const field of Object.keys(draft?.fields ?? {}).map(fieldAt)) {
    if (field?.kind === "profile") touch(undefined, field.profile);
    else if (field?.kind === "value") {
      const key = catalog.keys.get(field.key);
      if (key) touch(key.game, field.profile, ...(key.row ? [key.row] : []));
    } else if (field && !(field.kind === "file" && field.file.startsWith("scenarios/"))) {
      // The game of a pack that the draft removes is not known here, so every game counts as touched.
      const game =
        catalog.packs.find(({ name }) => name === field.pack)?.game ??
        games.find(({ id }) => consolePack(id) === field.pack)?.id;
      const path = field.kind === "file" ? fieldPath.file(field.pack, field.file) : undefined;
      const rows = changed.filter(
        (id) =>
          splitPack(id)[0] === field.pack && (!path || path === fieldPath.file(field.pack, catalog.files[id] ?? "")),
      );
      for (const profile of profiles) touch(game, profile, ...rows);
    }
  }
  return [DEFAULT_PROFILE, ...profiles.filter((profile) => profile !== DEFAULT_PROFILE)].flatMap((profile) =>
    games.flatMap(({ id: game }) => {
      const rows = touched.get(`${game} ${profile}`);
      return rows ? [{ game, profile, rows }] : [];
    }),
  );
}
