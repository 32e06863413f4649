import { consolePack, type Fields, type FieldValue, fieldPath, profileIn } from "@boxman/server/editing";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { download } from "#ui/download.ts";
import { Checkbox, Field, Input } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { toast } from "#ui/toast.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { idFor } from "../parts/format.ts";
import { assertNew } from "../rows/row-file.ts";
import { enablingFields, type Row } from "../workspace/values.ts";
import { consoleHref, useWorkspace } from "../workspace/workspace.ts";

interface Closable {
  onClose(): void;
}

type FilesFor = (id: string) => Promise<Readonly<Record<string, string>>>;

/** Returns a function that adds a product's files to a game's console pack and opens the first of them. */
export function useAddProduct(): (
  game: string,
  name: string,
  filesFor: FilesFor,
  more?: (id: string) => Fields,
) => Promise<void> {
  const workspace = useWorkspace();
  const { set, session } = workspace;
  const router = useRouter();
  return async (game, name, filesFor, more) => {
    const pack = consolePack(game);
    const id = idFor(name);
    const files = Object.entries(await filesFor(id));
    assertNew(
      workspace,
      pack,
      id,
      files.map(([file]) => file),
    );
    set({
      ...Object.fromEntries(files.map(([file, text]) => [fieldPath.file(pack, file), text])),
      ...more?.(`${pack}/${id}`),
    });
    router.push(
      consoleHref("editor", { file: `${pack}/${files[0]?.[0]}`, draft: (await session.saved()) ?? undefined }),
    );
  };
}

export function GameChoice({
  games,
  value,
  onChange,
}: {
  readonly games: readonly { id: string; name: string }[];
  readonly value: string;
  onChange(id: string): void;
}): ReactNode {
  return (
    games.length > 1 && (
      <Segmented
        label="Game"
        options={games.map(({ id, name }) => ({ value: id, label: name }))}
        value={value}
        onChange={onChange}
      />
    )
  );
}

export function CloneDialog({ row, onClose }: { readonly row: Row } & Closable): ReactNode {
  const { session, profiles, fields } = useWorkspace();
  const add = useAddProduct();
  const clone = (value: (name: string) => string): Promise<void> => {
    const name = value("name");
    const off = value("replace") ? Object.entries(enablingFields(fields, profiles, row, false)) : [];
    const filesFor: FilesFor = async (id) =>
      api.console.editor.clone.query({ draft: await session.saved(), original: row.id, id, name });
    const tuningOf = (id: string): [string, FieldValue][] =>
      profiles.flatMap((profile) =>
        Object.entries(profileIn(fields, profile))
          .filter(([key]) => key.startsWith(`${row.id}.`) && key !== `${row.id}.enabled`)
          .map(([key, tuned]): [string, FieldValue] => [
            fieldPath.value(profile, id + key.slice(row.id.length)),
            tuned,
          ]),
      );
    // The copy's file says what the original's does, which may be that it starts out of the game.
    const on = (id: string): Fields => enablingFields(fields, profiles, { ...row, id }, true);
    return add(row.game, name, filesFor, (id) => ({ ...on(id), ...Object.fromEntries([...tuningOf(id), ...off]) }));
  };
  return (
    <FormDialog
      title={`Clone ${row.name}`}
      description={`The copy goes in ${consolePack(row.game)}, where its code can be edited. It keeps the numbers that each profile gives the original.`}
      action="Clone"
      onSubmit={clone}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required maxLength={40} defaultValue={`${row.name.slice(0, 37)} II`} />
      </Field>
      <Checkbox name="replace" label="Turn the original off in every profile" />
    </FormDialog>
  );
}

export function ExportDialog({
  games,
  onClose,
}: { readonly games: readonly { id: string; name: string }[] } & Closable): ReactNode {
  const { session } = useWorkspace();
  const [game, setGame] = useState(games[0]?.id ?? "");
  const save = async (value: (name: string) => string): Promise<void> => {
    const [name, version] = [value("name"), value("version")];
    const { archive, profiles } = await api.console.editor.export.mutate({
      draft: await session.saved(),
      game,
      name,
      version,
    });
    download(
      `${name}-${version}.tgz`,
      Uint8Array.from(atob(archive), (byte) => byte.charCodeAt(0)),
    );
    if (profiles.length > 0)
      toast(`The numbers that are not its defaults are in its profiles folder, for ${profiles.join(", ")}.`, "good");
  };
  return (
    <FormDialog
      title="Export as a pack"
      description="All that is written here for one game, in the format that modders use. The standard profile’s numbers become its defaults."
      action="Export"
      onSubmit={save}
      onClose={onClose}
    >
      <GameChoice games={games} value={game} onChange={setGame} />
      <div className="grid grid-cols-[2fr_1fr] gap-3">
        <Field label="Pack name" hint="Lower-case letters, digits and hyphens.">
          <Input name="name" required maxLength={48} placeholder="my-pack" />
        </Field>
        <Field label="Version">
          <Input name="version" required defaultValue="1.0.0" />
        </Field>
      </div>
    </FormDialog>
  );
}
