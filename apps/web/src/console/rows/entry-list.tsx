import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Menu, type MenuItem } from "#builder/menu.tsx";
import { Button } from "#ui/button.tsx";
import { firstClick } from "../parts/controls.tsx";
import { RowIcon, RowName } from "../parts/row-name.tsx";
import type { Row } from "../workspace/values.ts";
import type { Catalog } from "../workspace/workspace.ts";

export interface Entry {
  readonly name: string;
  readonly shown: ReactNode;
}

export interface Editing {
  /** Labels the button that opens the list of `items`. */
  readonly add: string;
  readonly items: readonly MenuItem[];
  /** Is shown in place of the button while there are no items. */
  readonly hint?: string;
  onAdd(value: string): void;
  onRemove(place: number): void;
}

interface EntryListProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Without this, the list cannot be changed. */
  readonly editing?: Editing | undefined;
}

export function entryOf({ rows, modes }: Catalog, id: string): Entry {
  const mode = modes.find((each) => each.id === id);
  if (mode) return { name: mode.name, shown: `The mode ${mode.name}` };
  return { name: rows.get(id)?.name ?? id, shown: <RowName id={id} /> };
}

export function itemOf(row: Row): MenuItem {
  return { value: row.id, words: row.name, icon: <RowIcon row={row} /> };
}

/** Shows one of the lists of a mode or a feat, with the buttons that add to it and remove from it. */
export function EntryList({ title, entries, editing }: EntryListProps): ReactNode {
  return (
    <div className="flex min-h-8 min-w-0 flex-wrap items-center gap-x-4 gap-y-1">
      {entries.map(({ name, shown }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a run may start with two of one product
        <span key={`${name} ${at}`} className="wrap-anywhere inline-flex items-center gap-0.5">
          {shown}
          {editing && (
            <Button
              variant="ghost"
              size="icon"
              aria-label={`${title}: remove ${name}`}
              onClick={firstClick(() => editing.onRemove(at))}
            >
              <X />
            </Button>
          )}
        </span>
      ))}
      {editing?.items.length === 0 && <span className="text-muted text-xs">{editing.hint}</span>}
      {!!editing?.items.length && (
        <Menu
          label={editing.add}
          items={editing.items}
          onChoose={editing.onAdd}
          trigger={
            <Button size="sm">
              <Plus /> {editing.add}
            </Button>
          }
        />
      )}
    </div>
  );
}
