"use client";

import { DEFAULT_PROFILE, fieldPath, valueIn } from "@boxman/server/editing";
import { Calculator, SearchX, Upload } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import { useWide } from "#table/pieces/use-wide.ts";
import { Button } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { useParam, useTypedParam } from "#ui/use-param.ts";
import { Picker, SearchBox } from "../parts/controls.tsx";
import { counted, matcher } from "../parts/format.ts";
import { Page } from "../parts/page.tsx";
import { useGameChoice } from "../parts/scope.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import { BulkDialog } from "./bulk-dialog.tsx";
import { type KeyRow, keyRows } from "./cells.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { Inspector } from "./inspector.tsx";
import { KnobGrid } from "./knob-grid.tsx";
import { ProfileMenu } from "./profile-menu.tsx";
import { useGrid } from "./use-grid.ts";
import { useSettings } from "./use-settings.ts";

const VIEWS = [
  ["settings", "The game’s settings"],
  ["knobs", "Products’ and rules’ knobs"],
  ["differs", "Differs between profiles"],
  ["changed", "Changed in this draft"],
] as const;

export function BalancePage(): ReactNode {
  const { catalog, fields, base, profiles: all } = useWorkspace();
  const [game, gamePicker] = useGameChoice();
  const [typed, setSearch] = useTypedParam("search");
  // Defer the filtering, so that each typed character appears at once and the rows catch up.
  const search = useDeferredValue(typed);
  const [view, setView] = useParam("view");
  const [columns, setColumns] = useParam("profiles");
  const [dialog, setDialog] = useState<{ kind: "bulk" | "import"; pasted?: string }>();
  const wide = useWide();

  const profiles = useMemo(() => {
    const named = all.filter((profile) => columns.split(",").includes(profile));
    if (named.length > 0) return named;
    return wide ? all : [DEFAULT_PROFILE];
  }, [all, columns, wide]);
  const everyRow = useMemo(() => keyRows(catalog), [catalog]);
  const found = useMemo(() => {
    const matches = matcher(search);
    return everyRow.filter((row) => row.game === game.id && matches(row.words));
  }, [everyRow, game.id, search]);
  const views: Record<string, (row: KeyRow) => boolean> = {
    settings: ({ row }) => !row,
    knobs: ({ row, key }) => !!row && key.slice(row.length + 1) in (catalog.rows.get(row)?.knobs ?? {}),
    differs: ({ key, knob }) => new Set(profiles.map((profile) => valueIn(fields, profile, key, knob))).size > 1,
    changed: ({ key }) =>
      profiles
        .map((profile) => fieldPath.value(profile, key))
        .some((path) => (fields[path] ?? null) !== (base[path] ?? null)),
  };
  // A row that has been shown stays until the filters change, so that no edit takes it away from under the cursor.
  const filters = [view, search, game.id, columns].join("\n");
  const shown = useRef({ filters, keys: new Set<string>() });
  if (shown.current.filters !== filters) shown.current = { filters, keys: new Set() };
  const inView = Object.hasOwn(views, view) ? views[view] : undefined;
  const rows = inView ? found.filter((row) => shown.current.keys.has(row.key) || inView(row)) : found;
  shown.current.keys = new Set(inView && rows.map(({ key }) => key));

  const grid = useGrid({ rows, profiles, onSheet: (pasted) => setDialog({ kind: "import", pasted }) });
  const profile = profiles[grid.selection.anchor.column] ?? DEFAULT_PROFILE;
  const settings = useSettings(game.id, profile, grid.typing);
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="Balance"
      edits
      fills
      actions={
        <>
          <ProfileMenu shown={profiles} onShow={(shown) => setColumns(shown.join())} />
          <Button onClick={() => setDialog({ kind: "import" })}>
            <Upload /> Import
          </Button>
        </>
      }
      toolbar={
        <>
          <SearchBox label="Filter knobs" value={typed} onChange={setSearch} />
          {gamePicker}
          <Picker label="Show" any="Every knob" options={VIEWS} value={view} onChange={setView} />
          <span className="flex-1 text-muted text-xs max-sm:hidden">{counted(rows.length, "knob")}</span>
          <Button disabled={rows.length === 0} aria-label="Bulk change" onClick={() => setDialog({ kind: "bulk" })}>
            <Calculator /> <span className="max-sm:hidden">Bulk change</span>
          </Button>
        </>
      }
    >
      <div className="flex min-h-0 flex-1 flex-col wide:flex-row">
        {rows.length > 0 ? (
          <KnobGrid
            grid={grid}
            conflicts={settings.data?.conflicts}
            className="min-h-0 min-w-0 flex-1 contain-strict"
          />
        ) : (
          <div className="flex-1">
            <Empty title="No knob matches" icon={<SearchX />}>
              Try fewer words, another game or another view.
            </Empty>
          </div>
        )}
        <Inspector game={game} profile={profile} active={rows[grid.selection.anchor.row]} settings={settings} />
      </div>
      {dialog?.kind === "bulk" && <BulkDialog cells={grid.cells()} onClose={close} />}
      {dialog?.kind === "import" && <ImportDialog profile={profile} pasted={dialog.pasted} onClose={close} />}
    </Page>
  );
}
