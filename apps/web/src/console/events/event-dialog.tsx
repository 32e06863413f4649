import type { JsonObject, ModeDef } from "@boxman/engine";
import { consolePack, fieldPath } from "@boxman/server/editing";
import { type ReactNode, useState } from "react";
import { Field, Input } from "#ui/field.tsx";
import { GameChoice } from "../editor/product-dialogs.tsx";
import { clockReading, instantsAt } from "../launches/local-time.ts";
import { ExtendsField } from "../modes/extends-field.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { idFor } from "../parts/format.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { jsonFile, useModeFile } from "./mode-file.ts";

const WEEK_MS = 7 * 86_400_000;

/** Reads a `datetime-local` input. If it still shows the time that the file has, that time is kept to the second. */
function readInput(text: string, before: string | undefined): string {
  if (before && clockReading(Date.parse(before)) === text) return before;
  const [at] = instantsAt(text);
  if (at === undefined) throw new Error(`The clocks skip ${text.replace("T", " ")} in your zone.`);
  return new Date(at).toISOString().replace(".000", "");
}

interface EventDialogProps {
  /** The event to change. Without it, the dialog makes a new one. */
  readonly mode?: ModeDef;
  onClose(): void;
}

/** Writes an event's name, text and dates in its mode's file. */
export function EventDialog({ mode, onClose }: EventDialogProps): ReactNode {
  const workspace = useWorkspace();
  const { fields, catalog, set } = workspace;
  const [gameId, setGame] = useState(mode?.game);
  const game = gameOf(workspace, gameId).id;
  const file = useModeFile(mode);
  const save = (value: (name: string) => string): void => {
    const event = {
      starts: readInput(value("starts"), mode?.event?.starts),
      ends: readInput(value("ends"), mode?.event?.ends),
    };
    if (Date.parse(event.ends) <= Date.parse(event.starts)) throw new Error("The event must end after it starts.");
    const pack = consolePack(game);
    const written: JsonObject = { name: value("name"), text: value("text"), event, extends: value("extends") };
    if (file) {
      file.change(written);
      return;
    }
    const id = idFor(value("name"));
    const path = fieldPath.file(pack, `modes/${id}.json`);
    if (`${pack}/${id}` in catalog.files || fields[path] != null) {
      throw new Error(`${pack}/${id} exists already. Choose another name.`);
    }
    set({ [path]: jsonFile({ id, ...written }) });
  };
  return (
    <FormDialog
      title={mode ? `Edit ${mode.name}` : "New event"}
      description="It goes in the draft. Once that is published, players can enter it between these times."
      action={mode ? "Save" : "Create"}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required maxLength={40} autoComplete="off" defaultValue={mode?.name} />
      </Field>
      <Field label="Text" hint="Players read this on the front page.">
        <Input name="text" required maxLength={280} autoComplete="off" defaultValue={mode?.text} />
      </Field>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Starts" hint={`In your zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`}>
          <Input
            name="starts"
            type="datetime-local"
            required
            max="9999-01-01T00:00"
            defaultValue={clockReading(mode?.event ? Date.parse(mode.event.starts) : Date.now())}
          />
        </Field>
        <Field label="Ends">
          <Input
            name="ends"
            type="datetime-local"
            required
            max="9999-01-01T00:00"
            defaultValue={clockReading(mode?.event ? Date.parse(mode.event.ends) : Date.now() + WEEK_MS)}
          />
        </Field>
      </div>
      {!mode && <GameChoice games={workspace.games} value={game} onChange={setGame} />}
      <ExtendsField game={game} mode={mode} />
    </FormDialog>
  );
}
