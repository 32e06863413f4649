"use client";

import { cardText } from "@boxman/engine";
import {
  type DataProduct,
  dataProductIn,
  faceOf,
  fileOf,
  isDataFile,
  newProduct,
  pathOf,
  type Sort,
  type Vocabulary,
  vocabularyOf,
} from "@boxman/sdk/data";
import { Blocks, Dices, Plus, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { ArtUpload } from "#console/editor/art-upload.tsx";
import { FormDialog, Picker } from "#console/parts/controls.tsx";
import { idFor } from "#console/parts/format.ts";
import { pictureAddress } from "#console/parts/picture-file.tsx";
import { useUndoKeys } from "#console/parts/use-undo-keys.ts";
import { ProblemList } from "#table/development/problem-list.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { useParam } from "#ui/use-param.ts";
import { Builder } from "../builder.tsx";
import { StartingPoints } from "../starting-points.tsx";
import { ShowAsTypeScript } from "../typescript-dialog.tsx";
import { PackFolder } from "./pack-folder.ts";

interface OpenProductProps {
  readonly folder: PackFolder;
  readonly vocabulary: Vocabulary;
  readonly file: string;
  readonly product: DataProduct;
}

function OpenProduct({ folder, vocabulary, file, product }: OpenProductProps): ReactNode {
  const { files } = useStore(folder.state);
  const face = faceOf(vocabulary, product);
  const picture = files[product.art ?? ""];
  const art = product.art && picture ? pictureAddress(product.art, picture) : null;
  const defaults = Object.fromEntries(Object.entries(face.knobs).map(([name, knob]) => [name, knob.default]));
  const card = {
    ...face,
    id: product.id,
    side: face.side ?? null,
    icon: face.icon ?? null,
    art,
    text: cardText(face, defaults),
  };
  const convert = (path: string, code: string): void => {
    if (path in files) throw new Error(`${path} exists already.`);
    folder.change({ [file]: null, [path]: code });
    toast(`Open ${path} in your editor.`, "good");
  };
  return (
    <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-[minmax(0,1fr)_12rem]">
      <Builder vocabulary={vocabulary} product={product} onChange={(text) => folder.change({ [file]: text })} />
      <section aria-label="Face" className="grid justify-items-center gap-2 sm:sticky sm:top-4">
        <CardFace card={card} />
        <ArtUpload files={files} file={file} row={product} onChange={folder.change} />
        <ShowAsTypeScript vocabulary={vocabulary} product={product} file={file} onConvert={convert} />
      </section>
    </div>
  );
}

/** Renders the builder of `boxman dev`, which edits the data products in the author's folder. */
export function FolderPage(): ReactNode {
  const [folder] = useState(() => new PackFolder());
  useEffect(() => folder.watch(), [folder]);
  useUndoKeys(folder);
  const { game, files, problems, error, saving, done, undone } = useStore(folder.state);
  const paths = Object.keys(files)
    .filter((path) => isDataFile(path, files[path] as string))
    .sort();
  const [wanted, setFile] = useParam("file");
  const [creating, setCreating] = useState(false);
  if (error) return <Failed error={error} />;
  if (!game) return <Loading label="Reading the folder…" />;

  const vocabulary = vocabularyOf(game);
  const file = paths.includes(wanted) ? wanted : paths[0];
  const product = file && dataProductIn(vocabulary, files[file] as string);
  const create = (value: (name: string) => string): void => {
    const sort = vocabulary.sorts[Number(value("start"))] as Sort;
    const made = newProduct(vocabulary, sort, idFor(value("name")), value("name"));
    const taken = Object.keys(files).find((path) => new RegExp(`^(chips|products)/${made.id}\\.`).test(path));
    if (taken) throw new Error(`${taken} exists already. Choose another name.`);
    folder.change({ [pathOf(made)]: fileOf(made) });
    setFile(pathOf(made));
  };
  let status = problems?.length ? "The pack has problems" : "Saved, and the pack passes";
  if (saving > 0 || !problems) status = saving > 0 ? "Saving…" : "Saved. Checking…";
  return (
    <main className="mx-auto grid max-w-5xl grid-cols-1 gap-5 p-4 text-[13px]">
      <header data-undoes className="flex flex-wrap items-center gap-2">
        <h1 className="font-semibold text-sm">Builder</h1>
        {file && <Picker label="File" options={paths} value={file} onChange={setFile} />}
        <p role="status" className="min-w-32 flex-1 text-right text-muted text-xs">
          {status}
        </p>
        <Button variant="ghost" size="icon" aria-label="Undo" disabled={done.length === 0} onClick={folder.undo}>
          <Undo2 />
        </Button>
        <Button variant="ghost" size="icon" aria-label="Redo" disabled={undone.length === 0} onClick={folder.redo}>
          <Redo2 />
        </Button>
        <LinkButton href="/dev" target="table" prefetch={false}>
          <Dices /> Play it
        </LinkButton>
        <Button variant="primary" onClick={() => setCreating(true)}>
          <Plus /> New product
        </Button>
      </header>
      {file && product ? (
        <OpenProduct key={file} folder={folder} vocabulary={vocabulary} file={file} product={product} />
      ) : (
        <Empty
          title={file ? "The builder cannot open this file" : "This pack has no data products yet"}
          icon={<Blocks />}
        >
          {file ? "Fix it in your editor, and it will open here." : "A new one is saved in the pack’s folder as JSON."}
        </Empty>
      )}
      {problems && problems.length > 0 && (
        <div className="sticky bottom-2 rounded-panel border border-bad bg-canvas p-3 shadow-lg">
          <ProblemList problems={problems} />
        </div>
      )}
      {creating && (
        <FormDialog title="New product" action="Create" onSubmit={create} onClose={() => setCreating(false)}>
          <Field label="Name">
            <Input name="name" required maxLength={40} autoComplete="off" />
          </Field>
          <StartingPoints points={vocabulary.sorts} />
        </FormDialog>
      )}
    </main>
  );
}
