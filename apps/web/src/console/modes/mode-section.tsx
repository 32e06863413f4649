import { type ModeDef, modeCard } from "@boxman/engine";
import { filesIn } from "@boxman/server/editing";
import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ModeFace } from "#cards/mode-face.tsx";
import { moment } from "#events/moments.ts";
import { LinkButton } from "#ui/button.tsx";
import { ArtUpload } from "../editor/art-upload.tsx";
import { Section } from "../parts/page.tsx";
import { RowButtons } from "../rows/row-buttons.tsx";
import { useRowFile, useSetFiles } from "../rows/row-file.ts";
import { splitPack } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { ModeContent } from "./mode-content.tsx";
import { ModeDialog } from "./mode-dialog.tsx";

/** Shows a mode or an event with its card. */
export function ModeSection({ mode }: { readonly mode: ModeDef }): ReactNode {
  const workspace = useWorkspace();
  const [editing, setEditing] = useState(false);
  const [pack] = splitPack(mode.id);
  const [file, setFiles] = [useRowFile(mode.id), useSetFiles(pack)];
  const dates = mode.event && [mode.event.starts, mode.event.ends].map((time) => moment(Date.parse(time))).join(" to ");
  return (
    <Section
      title={mode.name}
      about={[gameOf(workspace, mode.game).name, mode.group, dates ?? mode.id].filter(Boolean).join(" · ")}
      actions={
        <>
          <LinkButton size="sm" href={workspace.href("preview", { game: mode.game, profile: mode.id })}>
            <FlaskConical /> Preview
          </LinkButton>
          <RowButtons row={mode} onEdit={file && (() => setEditing(true))} />
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 wide:grid-cols-[22rem_1fr]">
        <div className="grid grid-cols-1 justify-items-start gap-2">
          <ModeFace mode={modeCard(mode)} className="w-full" />
          {file && (
            <ArtUpload files={filesIn(workspace.fields, pack)} file={file.file} row={mode} onChange={setFiles} />
          )}
          {!file && dates && (
            <p className="text-muted">
              This belongs to the {pack} pack. To run it on other dates, make a new event that extends it.
            </p>
          )}
        </div>
        <ModeContent mode={mode} file={file} />
      </div>
      {editing && <ModeDialog mode={mode} onClose={() => setEditing(false)} />}
    </Section>
  );
}
