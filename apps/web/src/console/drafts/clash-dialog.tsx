import { type FieldValue, fieldAt, pictureType, valueText, withChanges } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import { Code } from "../parts/code.tsx";
import { firstClick } from "../parts/controls.tsx";
import { PictureFile } from "../parts/picture-file.tsx";
import type { Clash } from "../workspace/draft-session.ts";
import { useWorkspace } from "../workspace/workspace.ts";

/** Says what happened in a clash over a whole profile, and what keeping each side means. */
function profileStory(
  { mine, theirs }: Clash,
  profile: string,
  editor: string,
): Record<"about" | "theirs" | "mine", string> {
  if (theirs === null)
    return {
      about: `${editor} deleted the profile ${profile}, which you were editing.`,
      theirs: "The profile stays deleted, and your edits to it are dropped.",
      mine: "The profile comes back, with your edits.",
    };
  if (mine === null)
    return {
      about: `${editor} has just edited the profile ${profile}, which you deleted.`,
      theirs: "The profile stays, with their edits.",
      mine: "The profile is deleted.",
    };
  return {
    about: `You both made a profile called ${profile}, with different values.`,
    theirs: "Their profile stays. You can clone yours again under another name.",
    mine: "Your profile replaces theirs.",
  };
}

/** Asks a designer which value to keep when their edit clashed with another's. The other's stands until they choose. */
export function ClashDialog(): ReactNode {
  const { session, catalog, fields } = useWorkspace();
  const { clashes } = useStore(session.state);
  const [clash] = clashes;
  const field = clash && fieldAt(clash.path);
  if (!clash || !field) return null;
  const textOf = (value: FieldValue): string =>
    field.kind === "value"
      ? valueText(withChanges(fields, { [clash.path]: value }), catalog.keys, field.profile, field.key)
      : String(value ?? "Removed");
  const subject =
    field.kind === "value" ? `${field.key} in ${field.profile}` : clash.path.split(":").slice(1).join("/");
  const editor = clash.editor ?? "Someone else";

  const whole = field.kind === "profile" ? profileStory(clash, field.profile, editor) : undefined;

  const side = (title: string, value: FieldValue, keep: "mine" | "theirs"): ReactNode => (
    <section aria-label={title} className="flex min-w-0 flex-col rounded-control border">
      <h3 className="border-b px-3 py-2 font-medium">{title}</h3>
      <div className="flex-1">
        {field.kind === "file" && value !== null ? (
          pictureType(field.file) ? (
            <PictureFile file={field.file} content={String(value)} />
          ) : (
            <Code label={`${title}: text`} text={String(value)} />
          )
        ) : (
          <p className={whole ? "p-3" : "truncate p-3 font-semibold text-xl"}>{whole ? whole[keep] : textOf(value)}</p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 border-t p-2">
        <Button onClick={firstClick(() => session.resolve(clash, keep))}>Keep {keep}</Button>
        {clashes.length > 1 && (
          <Button
            variant="ghost"
            onClick={() => {
              for (const each of clashes) session.resolve(each, keep);
            }}
          >
            For all {clashes.length}
          </Button>
        )}
      </div>
    </section>
  );

  return (
    <Dialog
      title={`${editor} changed this too`}
      description={`${whole?.about ?? `You both edited ${subject}.`} Nothing has been overwritten: choose which to keep.`}
      size={field.kind === "file" ? "xl" : "md"}
    >
      <div className="grid gap-3 text-[13px] sm:grid-cols-2">
        {side(`${editor}’s`, clash.theirs, "theirs")}
        {side("Yours", clash.mine, "mine")}
      </div>
    </Dialog>
  );
}
