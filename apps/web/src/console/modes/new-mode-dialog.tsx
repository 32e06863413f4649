import { type ReactNode, useState } from "react";
import { Field, Input } from "#ui/field.tsx";
import { GameChoice, useAddProduct } from "../editor/product-dialogs.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { ExtendsField } from "./extends-field.tsx";

/** Writes the file of a new mode in a game's console pack, and opens it in the editor. */
export function NewModeDialog({ onClose }: { onClose(): void }): ReactNode {
  const workspace = useWorkspace();
  const [gameId, setGame] = useState<string>();
  const game = gameOf(workspace, gameId).id;
  const add = useAddProduct();
  const create = (value: (name: string) => string): Promise<void> =>
    add(game, value("name"), async (id) => {
      const face = { id, name: value("name"), text: value("text"), icon: "flying-flag" };
      const parent = value("extends");
      const mode = { ...face, extends: parent, changes: {}, start: [], pool: { only: [], remove: [], add: [] } };
      return { [`modes/${id}.json`]: `${JSON.stringify(mode, null, 2)}\n` };
    });
  return (
    <FormDialog
      title="New mode"
      description="Its changes, starting products and pool go in its file, which opens next."
      action="Create"
      onSubmit={create}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required maxLength={40} autoComplete="off" />
      </Field>
      <Field label="Text" hint="Players read this when they choose a mode.">
        <Input name="text" required maxLength={280} autoComplete="off" />
      </Field>
      <GameChoice games={workspace.games} value={game} onChange={setGame} />
      <ExtendsField game={game} />
    </FormDialog>
  );
}
