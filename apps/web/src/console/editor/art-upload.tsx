import { artIn, artPath, withArt } from "@boxman/server/editing";
import { ImageUp } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { useTask } from "#ui/use-task.ts";
import { PICTURE_TYPES, readPicture } from "./read-picture.ts";

interface ArtUploadProps {
  readonly files: Readonly<Record<string, string>>;
  readonly file: string;
  readonly row: { readonly id: string; readonly art?: string | undefined };
  /** Takes the new content of some of the pack's files. Null deletes one. */
  onChange(files: Readonly<Record<string, string | null>>): void;
}

/** A button that adds a picture to a pack, and names it as the `art` in a row's file. */
export function ArtUpload(props: ArtUploadProps): ReactNode {
  const { file, row } = props;
  // Reading a picture takes a moment, and the edit must start from whatever has been typed meanwhile.
  const latest = useRef(props);
  latest.current = props;
  const input = useRef<HTMLInputElement>(null);
  const task = useTask();

  const upload = task.handler(async ({ target }: ChangeEvent<HTMLInputElement>) => {
    const [chosen] = target.files ?? [];
    // Clear the input, because the browser reports no change if the same file is chosen again after a fix.
    target.value = "";
    if (!chosen) return;
    const { ending, content, shrunk } = await readPicture(chosen);
    const { [file]: text = "", ...others } = latest.current.files;
    const isShared = (path: string): boolean => Object.values(others).some((other) => other.includes(path));
    let path = artPath(row.id, ending);
    for (let copy = 2; isShared(path); copy++) path = artPath(`${row.id}-${copy}`, ending);
    const changed = withArt(text, path);
    if (artIn(changed) !== path) throw new Error('Add the field art: "" to the row, and then upload the picture.');
    const old = artIn(text);
    latest.current.onChange({
      ...(old?.startsWith("art/") && old in others && !isShared(old) && { [old]: null }),
      [path]: content,
      [file]: changed,
    });
    if (shrunk) toast(`The picture was scaled down to the size of a card, and is in ${path}.`, "good");
  });

  return (
    <>
      <Button size="sm" disabled={task.busy} onClick={() => input.current?.click()}>
        <ImageUp /> {row.art ? "Replace the art" : "Upload art"}
      </Button>
      <input ref={input} type="file" hidden accept={PICTURE_TYPES.join()} onChange={upload} />
      <Problem>{task.error}</Problem>
    </>
  );
}
