import { type Fields, fieldAt, valueText, withChanges } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { FromTo } from "../drafts/change-list.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** A table of the values that some edits would change, to be read before the edits are made. */
export function ValueChanges({ changes }: { readonly changes: Fields }): ReactNode {
  const { fields, catalog } = useWorkspace();
  const after = withChanges(fields, changes);
  const rows = Object.entries(changes).flatMap(([path, to]) => {
    const field = fieldAt(path);
    if (field?.kind !== "value" || to === (fields[path] ?? null)) return [];
    const textIn = (side: Fields): string => valueText(side, catalog.keys, field.profile, field.key);
    return [{ ...field, path, before: textIn(fields), after: textIn(after) }];
  });
  if (rows.length === 0) return null;
  return (
    <div className="overflow-hidden rounded-control border">
      <DataTable
        label="What will change"
        rows={rows}
        first={50}
        keyOf={({ path }) => path}
        columns={[
          { title: "Key", className: "font-mono text-xs [overflow-wrap:anywhere]", cell: ({ key }) => key },
          { title: "Profile", className: "text-muted", cell: ({ profile }) => profile },
          { title: "Change", figure: true, cell: ({ before, after }) => <FromTo before={before} after={after} /> },
        ]}
      />
    </div>
  );
}
