import { fileOf, newProduct, pathOf, type Sort, vocabularyOf } from "@boxman/sdk/data";
import { type ReactNode, useState } from "react";
import { StartingPoints } from "#builder/starting-points.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { type GameInfo, gameOf, useWorkspace } from "../workspace/workspace.ts";
import { GameChoice, useAddProduct } from "./product-dialogs.tsx";

const WAYS = [
  { value: "builder", label: "In the builder" },
  { value: "template", label: "From a template" },
] as const;

function fromTemplate(
  { folder, json, text }: GameInfo["templates"][number],
  id: string,
  name: string,
): Record<string, string> {
  const filled = text.replace(/\$(id|name)/g, (_, field) => JSON.stringify(field === "id" ? id : name));
  return { [`${folder}/${id}.${json ? "json" : "ts"}`]: filled };
}

export function NewProductDialog({ onClose }: { onClose(): void }): ReactNode {
  const workspace = useWorkspace();
  const [gameId, setGame] = useState<string>();
  const [way, setWay] = useState<(typeof WAYS)[number]["value"]>("builder");
  const game = gameOf(workspace, gameId);
  const vocabulary = vocabularyOf(game.id);
  const add = useAddProduct();
  const create = async (value: (name: string) => string): Promise<void> => {
    const [name, start] = [value("name"), Number(value("start"))];
    await add(game.id, name, async (id) => {
      if (way === "template") return fromTemplate(game.templates[start] as GameInfo["templates"][number], id, name);
      const product = newProduct(vocabulary, vocabulary.sorts[start] as Sort, id, name);
      return { [pathOf(product)]: fileOf(product) };
    });
  };
  return (
    <FormDialog title="New product" action="Create" onSubmit={create} onClose={onClose}>
      <Field label="Name">
        <Input name="name" required maxLength={40} autoComplete="off" />
      </Field>
      <div className="flex flex-wrap justify-between gap-2">
        <GameChoice games={workspace.games} value={game.id} onChange={setGame} />
        <Segmented label="How" options={WAYS} value={way} onChange={setWay} />
      </div>
      <p className="text-muted text-xs">
        {way === "builder"
          ? "The builder needs no code."
          : "A template gives you TypeScript to edit, or a rule for the table."}
      </p>
      <StartingPoints key={game.id + way} points={way === "builder" ? vocabulary.sorts : game.templates} />
    </FormDialog>
  );
}
