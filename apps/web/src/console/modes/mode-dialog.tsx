import type { JsonObject, ModeDef } from "@boxman/engine";
import type { ReactElement, ReactNode } from "react";
import { Field, Input } from "#ui/field.tsx";
import { clockReading, instantsAt, viewersZone } from "../launches/local-time.ts";
import { RowDialog } from "../rows/row-dialog.tsx";
import { ExtendsField } from "./extends-field.tsx";

const WEEK_MS = 7 * 86_400_000;

/** Reads a `datetime-local` input. If it still shows the time that the file has, that time is kept to the second. */
function readInput(text: string, before: string | undefined): string {
  if (before && clockReading(Date.parse(before)) === text) return before;
  const [at] = instantsAt(text);
  if (at === undefined) throw new Error(`The clocks skip ${text.replace("T", " ")} in your zone.`);
  return new Date(at).toISOString().replace(".000", "");
}

function readDates(value: (name: string) => string, before: ModeDef["event"]): JsonObject {
  const [starts, ends] = [readInput(value("starts"), before?.starts), readInput(value("ends"), before?.ends)];
  if (Date.parse(ends) <= Date.parse(starts)) throw new Error("The event must end after it starts.");
  return { starts, ends };
}

function DateFields({ event }: Pick<ModeDef, "event">): ReactNode {
  const input = (name: "starts" | "ends", usual: number): ReactElement => (
    <Input
      name={name}
      type="datetime-local"
      required
      max="9999-01-01T00:00"
      defaultValue={clockReading(event ? Date.parse(event[name]) : usual)}
    />
  );
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label="Starts" hint={`In your zone, ${viewersZone().replaceAll("_", " ")}.`}>
        {input("starts", Date.now())}
      </Field>
      <Field label="Ends">{input("ends", Date.now() + WEEK_MS)}</Field>
    </div>
  );
}

interface ModeDialogProps {
  /** The mode to change. Without it, the dialog makes a new one. */
  readonly mode?: ModeDef;
  readonly isEvent?: boolean;
  onClose(): void;
}

/** Writes a mode's name, its text and what it extends, and an event's dates too. */
export function ModeDialog({ mode, isEvent = Boolean(mode?.event), onClose }: ModeDialogProps): ReactNode {
  return (
    <RowDialog
      what={isEvent ? "event" : "mode"}
      folder="modes"
      row={mode}
      description={`It goes in the draft. Once that is published, players can ${isEvent ? "enter it between these times" : "choose it for a run"}.`}
      textHint="Players read this on the front page."
      read={(value) => ({ ...(isEvent && { event: readDates(value, mode?.event) }), extends: value("extends") })}
      onClose={onClose}
    >
      {(game) => (
        <>
          {isEvent && <DateFields event={mode?.event} />}
          <ExtendsField game={game} mode={mode} />
        </>
      )}
    </RowDialog>
  );
}
