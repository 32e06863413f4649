"use client";

import { type ModeDef, modeCard } from "@boxman/engine";
import { fieldPath, filesIn } from "@boxman/server/editing";
import { Code, FlaskConical, PartyPopper, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ModeFace } from "#cards/mode-face.tsx";
import { moment } from "#events/moments.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { ArtUpload } from "../editor/art-upload.tsx";
import { Page, Section } from "../parts/page.tsx";
import { splitPack } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { DailySection, SeasonsSection } from "./board-sections.tsx";
import { EventContent } from "./event-content.tsx";
import { EventDialog } from "./event-dialog.tsx";
import { useModeFile } from "./mode-file.ts";

function EventSection({ mode }: { readonly mode: ModeDef }): ReactNode {
  const workspace = useWorkspace();
  const { catalog, fields, href, set } = workspace;
  const [editing, setEditing] = useState(false);
  const file = useModeFile(mode);
  const [pack] = splitPack(mode.id);
  const dates = [mode.event?.starts, mode.event?.ends].map((time) => moment(Date.parse(time ?? ""))).join(" to ");
  const setFiles = (changes: Readonly<Record<string, string | null>>): void =>
    set(Object.fromEntries(Object.entries(changes).map(([path, to]) => [fieldPath.file(pack, path), to])));
  return (
    <Section
      title={mode.name}
      about={`${gameOf(workspace, mode.game).name} · ${dates}`}
      actions={
        <>
          <LinkButton size="sm" href={href("preview", { game: mode.game, profile: mode.id })}>
            <FlaskConical /> Preview
          </LinkButton>
          <LinkButton size="sm" href={href("editor", { file: `${pack}/${catalog.files[mode.id]}` })}>
            <Code /> File
          </LinkButton>
          {file && (
            <Button size="sm" onClick={() => setEditing(true)}>
              <Pencil /> Edit
            </Button>
          )}
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 wide:grid-cols-[22rem_1fr]">
        <div className="grid grid-cols-1 justify-items-start gap-2">
          <ModeFace mode={modeCard(mode)} className="w-full" />
          {file && <ArtUpload files={filesIn(fields, pack)} file={file.file} row={mode} onChange={setFiles} />}
        </div>
        {file ? (
          <EventContent mode={mode} file={file} />
        ) : (
          <p className="text-muted">
            This belongs to the {pack} pack. To run it on other dates, make a new event that extends it.
          </p>
        )}
      </div>
      {editing && <EventDialog mode={mode} onClose={() => setEditing(false)} />}
    </Section>
  );
}

export function EventsPage(): ReactNode {
  const startOf = ({ event }: ModeDef): number => Date.parse(event?.starts ?? "");
  const events = useWorkspace()
    .catalog.modes.filter(({ event }) => event)
    .toSorted((a, b) => startOf(b) - startOf(a));
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="Events"
      edits
      actions={
        <Button variant="primary" onClick={() => setCreating(true)}>
          <Plus /> New event
        </Button>
      }
    >
      {events.length === 0 && (
        <Empty title="There are no events yet" icon={<PartyPopper />}>
          An event is a mode with a start, an end and a board of its own. It is on the front page while it runs.
        </Empty>
      )}
      {events.map((mode) => (
        <EventSection key={mode.id} mode={mode} />
      ))}
      <div className="grid grid-cols-1 items-start gap-5 wide:grid-cols-2">
        <DailySection />
        <SeasonsSection />
      </div>
      {creating && <EventDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
