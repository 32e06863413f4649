import { Code, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Button, LinkButton } from "#ui/button.tsx";
import { splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";

interface RowButtonsProps {
  readonly row: { readonly id: string; readonly name: string };
  /** Is given only if the row can be edited here. */
  readonly onEdit: (() => void) | undefined;
}

/** Opens the file of a mode or a feat in the editor, or its dialog. */
export function RowButtons({ row: { id, name }, onEdit }: RowButtonsProps): ReactNode {
  const { catalog, href } = useWorkspace();
  return (
    <>
      <LinkButton size="sm" href={href("editor", { file: `${splitPack(id)[0]}/${catalog.files[id]}` })}>
        <Code /> File <span className="sr-only">of {name}</span>
      </LinkButton>
      {onEdit && (
        <Button size="sm" onClick={onEdit}>
          <Pencil /> Edit <span className="sr-only">{name}</span>
        </Button>
      )}
    </>
  );
}
