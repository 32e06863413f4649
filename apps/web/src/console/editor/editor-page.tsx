"use client";

import { consolePack, fieldPath, filesIn, isConsolePack, pictureType } from "@boxman/server/editing";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Code, Copy, Download, Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { setParams, useParam } from "#ui/use-param.ts";
import { Picker } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { PictureFile } from "../parts/picture-file.tsx";
import { splitPack } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { DeleteDialog, DeletedFiles } from "./deleted-files.tsx";
import { FileEditor } from "./file-editor.tsx";
import { NewProductDialog } from "./new-product-dialog.tsx";
import { CloneDialog, ExportDialog } from "./product-dialogs.tsx";

function FileList({ files, open }: { readonly files: readonly string[]; readonly open: string }): ReactNode {
  const { href, fields, base, catalog } = useWorkspace();
  const folders = [...new Set(files.map((address) => address.slice(0, address.lastIndexOf("/"))))];
  return (
    <nav
      aria-label="Files"
      className="hidden w-48 shrink-0 grid-cols-1 content-start gap-px overflow-y-auto border-r p-2 wide:grid"
    >
      {folders.map((folder) => [
        <p key={folder} className="truncate px-2 pt-2 pb-1 text-[11px] text-muted">
          {folder}
        </p>,
        ...files
          .filter((address) => address.slice(0, address.lastIndexOf("/")) === folder)
          .map((address) => {
            const [pack, file] = splitPack(address);
            const path = fieldPath.file(pack, file);
            const broken = catalog.problems.some((problem) => problem.pack === pack && problem.file === file);
            return (
              <Link
                key={address}
                href={href("editor", { file: address })}
                prefetch={false}
                aria-current={address === open ? "page" : undefined}
                className="flex h-7 items-center gap-2 rounded-control px-2 hover:bg-hover aria-[current]:bg-hover"
              >
                <span className={clsx("flex-1 truncate", broken && "text-bad underline decoration-wavy")}>
                  {address.slice(folder.length + 1)}
                </span>
                {fields[path] !== base[path] && (
                  <span title="Changed in this draft" className="size-1.5 rounded-full bg-warn" />
                )}
              </Link>
            );
          }),
      ])}
    </nav>
  );
}

export function EditorPage(): ReactNode {
  const workspace = useWorkspace();
  const { games, fields, catalog, draft } = workspace;
  const files = games
    .flatMap(({ id }) => Object.keys(filesIn(fields, consolePack(id))).map((file) => `${consolePack(id)}/${file}`))
    .toSorted();
  const [address, setAddress] = useParam("file", files.find((each) => !pictureType(each)) ?? files[0]);
  const [asked] = useParam("dialog");
  const [dialog, setDialog] = useState("");
  useEffect(() => {
    if (!asked) return;
    setDialog(asked);
    setParams({ dialog: "" });
  }, [asked]);

  const [pack, file] = splitPack(address);
  const editable = isConsolePack(pack);
  const packInfo = catalog.packs.find(({ name }) => name === pack);
  const game = gameOf(workspace, packInfo?.game ?? games.find(({ id }) => consolePack(id) === pack)?.id);
  const row = [...catalog.rows.values()].find(({ id }) => catalog.files[id] === file && id.startsWith(`${pack}/`));
  const own = fields[fieldPath.file(pack, file)];
  const foreign = useQuery(
    useTRPC().console.catalog.source.queryOptions(
      { pack: packInfo?.hash ?? "", file },
      { enabled: !editable && !!packInfo },
    ),
  );
  const written = games.filter(({ id }) => files.some((each) => each.startsWith(`${consolePack(id)}/`)));
  const close = (): void => setDialog("");

  const editor = (text: string): ReactNode =>
    pictureType(file) ? (
      <PictureFile file={file} content={text} />
    ) : (
      <FileEditor key={address} {...{ game, pack, file, text, row, editable }} />
    );
  const create = (
    <Button variant="primary" onClick={() => setDialog("new")}>
      <Plus /> New product
    </Button>
  );

  let body: ReactNode = (
    <div className="flex-1">
      <Empty title={address ? "There is no such file here" : "Nothing has been written here yet"} icon={<Code />}>
        Build a new product, or open one in the catalog and clone it.
      </Empty>
    </div>
  );
  if (typeof own === "string") body = editor(own);
  else if (packInfo && !editable) body = <Loaded query={foreign}>{editor}</Loaded>;

  return (
    <Page
      title={address ? <span className="font-mono font-normal text-xs">{address}</span> : "Editor"}
      edits
      fills
      actions={
        <>
          {files.length > 1 && (
            <span className="w-full wide:hidden">
              <Picker label="File" options={[...new Set([address, ...files])]} value={address} onChange={setAddress} />
            </span>
          )}
          {typeof own === "string" && (
            <Button size="icon" title="Delete" aria-label="Delete the file" onClick={() => setDialog("delete")}>
              <Trash2 />
            </Button>
          )}
          {draft && <DeletedFiles key={draft.id} draft={draft} />}
          {written.length > 0 && (
            <Button onClick={() => setDialog("export")}>
              <Download /> Export
            </Button>
          )}
          {row && (
            <Button onClick={() => setDialog("clone")}>
              <Copy /> Clone
            </Button>
          )}
          {create}
        </>
      }
    >
      <div className="flex min-h-0 flex-1">
        {files.length > 0 && <FileList files={files} open={address} />}
        {body}
      </div>
      {dialog === "new" && <NewProductDialog onClose={close} />}
      {dialog === "delete" && <DeleteDialog pack={pack} file={file} onClose={close} />}
      {dialog === "export" && <ExportDialog games={written} onClose={close} />}
      {dialog === "clone" && row && <CloneDialog row={row} onClose={close} />}
    </Page>
  );
}
