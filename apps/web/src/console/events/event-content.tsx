import { idInPack, type Knob, type ModeDef, type Profile } from "@boxman/engine";
import { fieldPath, knobLabel, knobText, rangeText, readKnob, withMode } from "@boxman/server/editing";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Menu, type MenuItem } from "#builder/menu.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { FormDialog, firstClick } from "../parts/controls.tsx";
import { RowIcon, RowName } from "../parts/row-name.tsx";
import { isProduct, type Row, splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { jsonFile, type ModeFile, objectIn } from "./mode-file.ts";

interface Entry {
  readonly name: string;
  readonly shown: ReactNode;
  remove(): void;
}

interface LineProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Labels the button that opens the list of `items`. */
  readonly add: string;
  readonly items: readonly MenuItem[];
  readonly hint?: string;
  onAdd(value: string): void;
}

function Line({ title, entries, add, items, hint, onAdd }: LineProps): ReactNode {
  return (
    <div className="contents">
      <dt className="text-muted leading-8">{title}</dt>
      <dd className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-1">
        {entries.map(({ name, shown, remove }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a run may start with two of one product
          <span key={`${name} ${at}`} className="inline-flex items-center gap-0.5 [overflow-wrap:anywhere]">
            {shown}
            <Button variant="ghost" size="icon" aria-label={`${title}: remove ${name}`} onClick={firstClick(remove)}>
              <X />
            </Button>
          </span>
        ))}
        {items.length > 0 ? (
          <Menu
            label={add}
            items={items}
            onChoose={onAdd}
            trigger={
              <Button size="sm">
                <Plus /> {add}
              </Button>
            }
          />
        ) : (
          <span className="text-muted text-xs">{hint}</span>
        )}
      </dd>
    </div>
  );
}

function itemOf(row: Row): MenuItem {
  return { value: row.id, words: row.name, icon: <RowIcon row={row} /> };
}

/** Edits, with no code, the content that only an event has, what its players start with, and its numbers. */
export function EventContent({ mode, file }: { readonly mode: ModeDef; readonly file: ModeFile }): ReactNode {
  const { catalog, fields, set } = useWorkspace();
  const [asked, ask] = useState<string>();
  const { pack, json, change } = file;
  const local = (id: string): string => (id.startsWith(`${pack}/`) ? splitPack(id)[1] : id);
  const rows = [...catalog.rows.values()].filter(({ game }) => game === mode.game);
  const start = (json.start ?? []) as string[];
  const changes = (json.changes ?? {}) as Profile;
  const knobOf = (key: string): Knob | undefined => (catalog.keys.get(key) ?? catalog.keys.get(`${pack}/${key}`))?.knob;

  const own = (id: string, owner: string | undefined): void => {
    const path = fieldPath.file(pack, catalog.files[id] ?? "");
    const text = String(fields[path]);
    const row = objectIn(text);
    const changed = row ? jsonFile({ ...row, mode: owner }) : withMode(text, owner);
    if (changed === text) toast("Change the mode field in the row's own file, in the editor.", "bad");
    else set({ [path]: changed });
  };
  const setNumber = (key: string, text: string): void => {
    const reading = readKnob(knobOf(key) as Knob, text);
    if ("problem" in reading) throw new Error(`${key} ${reading.problem}`);
    change({ changes: { ...changes, [local(key)]: reading.value } });
  };
  const isUsable = (row: Row | undefined): boolean => (row?.mode ?? mode.id) === mode.id;
  const askedKnob = asked && knobOf(asked);
  return (
    <dl className="grid grid-cols-[5.5rem_minmax(0,1fr)] gap-x-4 gap-y-1">
      <Line
        title="Its own"
        add="Add its own"
        hint="Make products and bosses in the editor, and add them here. No other mode will have them."
        entries={rows
          .filter((row) => row.mode === mode.id)
          .map(({ id, name }) => ({ name, shown: <RowName id={id} />, remove: () => own(id, undefined) }))}
        items={rows.filter((row) => !row.mode && row.id.startsWith(`${pack}/`)).map(itemOf)}
        onAdd={(id) => own(id, local(mode.id))}
      />
      <Line
        title="Starts with"
        add="Add a product"
        entries={start.map((given, at) => ({
          name: catalog.rows.get(idInPack(pack, given))?.name ?? given,
          shown: <RowName id={idInPack(pack, given)} />,
          remove: () => change({ start: start.toSpliced(at, 1) }),
        }))}
        items={rows.filter((row) => isProduct(row) && row.kind !== "financial" && isUsable(row)).map(itemOf)}
        onAdd={(id) => change({ start: [...start, local(id)] })}
      />
      <Line
        title="Changes"
        add="Change a number"
        entries={Object.entries(changes).map(([key, value]) => {
          const knob = knobOf(key);
          return {
            name: key,
            shown: (
              <span>
                <span className="font-mono text-xs">{key}</span> <b>{knob ? knobText(knob, value) : String(value)}</b>
              </span>
            ),
            remove: () =>
              change({ changes: Object.fromEntries(Object.entries(changes).filter(([each]) => each !== key)) }),
          };
        })}
        items={[...catalog.keys]
          .filter(([, { game, row }]) => game === mode.game && isUsable(catalog.rows.get(row ?? "")))
          .map(([key, { knob }]) => ({ value: key, words: `${knobLabel(key, knob)} · ${key}` }))}
        onAdd={ask}
      />
      {askedKnob && (
        <FormDialog
          title={`Change a number in ${mode.name}`}
          description={asked}
          action="Change"
          onSubmit={(value) => setNumber(asked, value("value"))}
          onClose={() => ask(undefined)}
        >
          <Field label={knobLabel(asked, askedKnob)} hint={rangeText(askedKnob)}>
            <Input name="value" required autoComplete="off" />
          </Field>
        </FormDialog>
      )}
    </dl>
  );
}
