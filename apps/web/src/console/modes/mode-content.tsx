import { idInPack, isModeId, type JsonObject, type Knob, type ModeDef } from "@boxman/engine";
import { fieldPath, knobLabel, knobText, rangeText, readKnob, withMode } from "@boxman/server/editing";
import { type ReactNode, useState } from "react";
import { Field, Input } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { type Editing, type Entry, EntryList, entryOf, itemOf } from "../rows/entry-list.tsx";
import { jsonFile, objectIn, type RowFile, writtenIn } from "../rows/row-file.ts";
import { isProduct, type Row, splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";

interface ModeProps {
  readonly mode: ModeDef;
  /** Is there only if the mode can be edited here. */
  readonly file: RowFile | undefined;
}

type Pool = ModeDef["pool"];

const POOL_LISTS = {
  only: { title: "Pool keeps only", add: "Keep another" },
  remove: { title: "Pool loses", add: "Take one out" },
  add: { title: "Pool gains", add: "Put one in" },
} as const;

function Line(list: Parameters<typeof EntryList>[0]): ReactNode {
  if (list.entries.length === 0 && !list.editing) return null;
  return (
    <>
      <dt className="text-muted leading-8">{list.title}</dt>
      <dd>
        <EntryList {...list} />
      </dd>
    </>
  );
}

function inWords(words: string): Entry {
  return { name: words, shown: words };
}

/** Shows the numbers that a mode sets, scales or shifts. */
function NumbersLine({ mode, file }: ModeProps): ReactNode {
  const { catalog } = useWorkspace();
  const [asked, ask] = useState<string>();
  const [pack] = splitPack(mode.id);
  const written = (file?.json ?? mode) as Partial<ModeDef>;
  const keyOf = (key: string): string => (catalog.keys.has(key) ? key : `${pack}/${key}`);
  const knobOf = (key: string): Knob | undefined => catalog.keys.get(keyOf(key))?.knob;
  const labelOf = (key: string): string => {
    const known = catalog.keys.get(keyOf(key));
    const owner = catalog.rows.get(known?.row ?? "")?.name;
    return known ? `${owner ? `${owner}: ` : ""}${knobLabel(key, known.knob)}` : key;
  };
  const numbers = (["changes", "scale", "shift"] as const).flatMap((list) =>
    Object.entries(written[list] ?? {}).map(([key, value]) => {
      const knob = knobOf(key);
      const words = {
        changes: knob ? knobText(knob, value) : String(value),
        scale: `${value}% of what it inherits`,
        shift: `${Math.abs(Number(value))} ${Number(value) < 0 ? "less" : "more"}`,
      }[list];
      const shown = (
        <span key={key} title={key}>
          {labelOf(key)} <b className="whitespace-nowrap">{words}</b>
        </span>
      );
      return { list, name: key, shown };
    }),
  );
  const editing: Editing | undefined = file && {
    add: "Change a number",
    items: [...catalog.keys]
      .filter(([, { game, row }]) => game === mode.game && (catalog.rows.get(row ?? "")?.mode ?? mode.id) === mode.id)
      .map(([key]) => ({ value: key, words: `${labelOf(key)} · ${key}` })),
    onAdd: ask,
    onRemove(at) {
      const { list, name } = numbers[at] as (typeof numbers)[number];
      file.change({ [list]: Object.fromEntries(Object.entries(written[list] ?? {}).filter(([key]) => key !== name)) });
    },
  };
  const knob = asked && knobOf(asked);
  const setNumber = (key: string, text: string): void => {
    const reading = readKnob(knob as Knob, text);
    if ("problem" in reading) throw new Error(`${key} ${reading.problem}`);
    file?.change({ changes: { ...written.changes, [writtenIn(pack, key)]: reading.value } });
  };
  return (
    <>
      <Line title="Changes" entries={numbers} editing={editing} />
      {knob && (
        <FormDialog
          title={`Change a number in ${mode.name}`}
          description={asked}
          action="Change"
          onSubmit={(value) => setNumber(asked, value("value"))}
          onClose={() => ask(undefined)}
        >
          <Field label={labelOf(asked)} hint={rangeText(knob)}>
            <Input name="value" required autoComplete="off" />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

/** Shows all that a mode does, and edits it with no code if it is in a console pack. */
export function ModeContent({ mode, file }: ModeProps): ReactNode {
  const { catalog, fields, set } = useWorkspace();
  const [pack] = splitPack(mode.id);
  const { start = [], pool = {} } = (file?.json ?? mode) as { start?: string[]; pool?: Partial<Pool> };
  const rows = [...catalog.rows.values()].filter(({ game }) => game === mode.game);
  const own = rows.filter((row) => row.mode === mode.id);
  const usable = rows.filter((row) => (row.mode ?? mode.id) === mode.id);
  const parent = catalog.modes.find(({ id }) => id === mode.extends);

  const setOwner = ({ id }: Pick<Row, "id">, owner: string | undefined): void => {
    const path = fieldPath.file(pack, catalog.files[id] ?? "");
    const text = String(fields[path]);
    const row = objectIn(text);
    const changed = row ? jsonFile({ ...row, mode: owner }) : withMode(text, owner);
    if (changed === text) toast("Change the mode field in the row's own file, in the editor.", "bad");
    else set({ [path]: changed });
  };
  /** Shows a list of ids and filters. `write` gives the fields of the file that hold a changed list. */
  const listLine = (
    title: string,
    add: string,
    list: Pool["only"],
    items: readonly Row[],
    write: (list: Pool["only"]) => object,
  ): ReactNode => (
    <Line
      key={title}
      title={title}
      entries={list.map((entry) => {
        if (typeof entry === "string") return entryOf(catalog, idInPack(pack, entry));
        const conditions = Object.entries(entry).map(([field, value]) => `${field} ${value}`);
        return inWords(conditions.length > 0 ? `rows with ${conditions.join(" and ")}` : "every row");
      })}
      editing={
        file && {
          add,
          items: items.map(itemOf),
          onAdd: (id) => file.change(write([...list, writtenIn(pack, id)]) as JsonObject),
          onRemove: (at) => file.change(write(list.toSpliced(at, 1)) as JsonObject),
        }
      }
    />
  );
  return (
    <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-3 gap-y-1">
      <Line title="Extends" entries={[inWords(parent ? `The mode ${parent.name}` : `The ${mode.extends} profile`)]} />
      {mode.stake && <Line title="Stake" entries={[inWords("Only cores that have won what it extends")]} />}
      <NumbersLine mode={mode} file={file} />
      {listLine(
        isModeId(mode.extends) ? "Also starts with" : "Starts with",
        "Add a product",
        start,
        usable.filter((row) => isProduct(row) && row.kind !== "financial"),
        (list) => ({ start: list }),
      )}
      {(["only", "remove", "add"] as const).map((name) => {
        const { title, add } = POOL_LISTS[name];
        const listed = pool[name] ?? [];
        const others = usable.filter(({ id }) => !listed.includes(writtenIn(pack, id)));
        // One id in `only` would empty the pool of its kind, so that list is begun in the file.
        if (name === "only" && listed.length === 0) return null;
        return listLine(title, add, listed, others, (list) => ({ pool: { ...pool, [name]: list } }));
      })}
      <Line
        title="Its own"
        entries={own.map(({ id }) => entryOf(catalog, id))}
        editing={
          file && {
            add: "Add its own",
            hint: "Make products and bosses in the editor, and add them here. No other mode will have them.",
            items: rows.filter((row) => !row.mode && splitPack(row.id)[0] === pack).map(itemOf),
            onAdd: (id) => setOwner({ id }, writtenIn(pack, mode.id)),
            onRemove: (at) => setOwner(own[at] as Row, undefined),
          }
        }
      />
    </dl>
  );
}
