import { type FieldValue, fieldAt, knobText } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import { Code } from "../parts/code.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Asks a designer which value to keep when their edit clashed with another's. The other's stands until they choose. */
export function ClashDialog(): ReactNode {
  const { session, catalog } = useWorkspace();
  const { clashes } = useStore(session.state);
  const [clash] = clashes;
  const field = clash && fieldAt(clash.path);
  if (!clash || !field) return null;
  const knob = field.kind === "value" ? catalog.keys.get(field.key)?.knob : undefined;
  const subject =
    field.kind === "value" ? `${field.key} in ${field.profile}` : clash.path.split(":").slice(1).join("/");
  const editor = clash.editor ?? "Someone else";

  const side = (title: string, value: FieldValue, keep: "mine" | "theirs"): ReactNode => (
    <section aria-label={title} className="flex min-w-0 flex-col rounded-control border">
      <h3 className="border-b px-3 py-2 font-medium">{title}</h3>
      <div className="flex-1">
        {field.kind === "file" && value !== null ? (
          <Code label={`${title}: text`} text={String(value)} />
        ) : (
          <p className="truncate p-3 font-semibold text-xl">
            {knob ? knobText(knob, value ?? knob.default) : String(value ?? "Removed")}
          </p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 border-t p-2">
        <Button onClick={() => session.resolve(clash, keep)}>Keep {keep}</Button>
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
      description={`You both edited ${subject}. Nothing has been overwritten: choose which to keep.`}
      size={field.kind === "file" ? "xl" : "md"}
    >
      <div className="grid gap-3 text-[13px] sm:grid-cols-2">
        {side(`${editor}’s`, clash.theirs, "theirs")}
        {side("Yours", clash.mine, "mine")}
      </div>
    </Dialog>
  );
}
