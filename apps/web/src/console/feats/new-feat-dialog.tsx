import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "#ui/field.tsx";
import { GameChoice, useAddProduct } from "../editor/product-dialogs.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";

const MEASURES = { runs: "Runs finished", wins: "Runs won", stage: "Stage reached", score: "Score in one run" };

/** Writes the file of a new feat in a game's console pack, and opens it in the editor. */
export function NewFeatDialog({ onClose }: { onClose(): void }): ReactNode {
  const workspace = useWorkspace();
  const [gameId, setGame] = useState<string>();
  const game = gameOf(workspace, gameId).id;
  const add = useAddProduct();
  const create = (value: (name: string) => string): Promise<void> =>
    add(game, value("name"), async (id) => {
      const face = { id, name: value("name"), text: value("text"), icon: "laurels" };
      const feat = { ...face, measure: value("measure"), goal: Number(value("goal")), unlocks: [] };
      return { [`feats/${id}.json`]: `${JSON.stringify(feat, null, 2)}\n` };
    });
  return (
    <FormDialog
      title="New feat"
      description="What it unlocks, and any events that it counts, go in its file, which opens next."
      action="Create"
      onSubmit={create}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required maxLength={40} autoComplete="off" />
      </Field>
      <Field label="Text" hint="Tell players what to do, as in “Win 3 runs.”">
        <Input name="text" required maxLength={280} autoComplete="off" />
      </Field>
      <GameChoice games={workspace.games} value={game} onChange={setGame} />
      <Field label="Measure">
        <Select name="measure">
          {Object.entries(MEASURES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Goal">
        <Input name="goal" type="number" required min={1} defaultValue={1} />
      </Field>
    </FormDialog>
  );
}
