import { type JsonObject, sameJson } from "@boxman/engine";
import { type ReactNode, useState } from "react";
import { Field, Input } from "#ui/field.tsx";
import { useParam } from "#ui/use-param.ts";
import { GameChoice } from "../editor/product-dialogs.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { addRow, useRowFile } from "./row-file.ts";

interface RowDialogProps {
  /** What the row is called, such as "feat". */
  readonly what: string;
  readonly folder: "modes" | "feats";
  /** The row to change. Without it, the dialog makes a new one. */
  readonly row:
    | { readonly id: string; readonly game: string; readonly name: string; readonly text: string }
    | undefined;
  readonly description: string;
  readonly textHint: string;
  /** Returns the fields of the file that `children` ask for. It throws to refuse them. */
  read(value: (name: string) => string): JsonObject;
  children(game: string): ReactNode;
  onClose(): void;
}

/** Writes the name, the text and some other fields of a mode, an event or a feat. */
export function RowDialog({
  what,
  folder,
  row,
  description,
  textHint,
  read,
  children,
  onClose,
}: RowDialogProps): ReactNode {
  const workspace = useWorkspace();
  const [shownGame, showGame] = useParam("game");
  const [gameId, setGame] = useState(row?.game ?? shownGame);
  const game = gameOf(workspace, gameId).id;
  const file = useRowFile(row?.id);
  // Send only what was edited here, so that whatever a colleague has changed meanwhile stays.
  const [opened] = useState(file?.json);
  const save = (value: (name: string) => string): void => {
    const written = { name: value("name"), text: value("text"), ...read(value) };
    if (row && !file) throw new Error(`${row.name} has just been deleted, or its file cannot be read.`);
    if (file)
      file.change(Object.fromEntries(Object.entries(written).filter(([name, to]) => !sameJson(opened?.[name], to))));
    else {
      addRow(workspace, game, folder, written);
      showGame(game);
    }
  };
  return (
    <FormDialog
      title={row ? `Edit ${row.name}` : `New ${what}`}
      description={description}
      action={row ? "Save" : "Create"}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required maxLength={40} autoComplete="off" defaultValue={row?.name} />
      </Field>
      <Field label="Text" hint={textHint}>
        <Input name="text" required maxLength={280} autoComplete="off" defaultValue={row?.text} />
      </Field>
      {!row && <GameChoice games={workspace.games} value={game} onChange={setGame} />}
      {children(game)}
    </FormDialog>
  );
}
