import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { NoteItems } from "#notes/note-items.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Textarea } from "#ui/field.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { useMayPublish } from "../workspace/workspace.ts";

/** Shows a release's notes as players get them, and lets a designer correct the words. */
export function PlayerNotes({ number }: { readonly number: number }): ReactNode {
  const [trpc, queries, mayPublish] = [useTRPC(), useQueryClient(), useMayPublish()];
  const [editing, setEditing] = useState(false);
  const query = useQuery(trpc.history.notes.queryOptions({ cursor: number + 1, limit: 1 }));
  const notes = query.data?.releases[0];
  const save = async (value: (name: string) => string): Promise<void> => {
    await api.console.releases.setPlayerNote.mutate({ number, playerNote: value("words") });
    await queries.invalidateQueries(trpc.history.notes.pathFilter());
  };
  const edit = mayPublish && notes && (
    <Button size="sm" onClick={() => setEditing(true)}>
      <Pencil /> Edit the words
    </Button>
  );
  return (
    <Section title="What players read" actions={edit}>
      <Loaded query={query}>
        {() => (
          <div className="grid gap-3">
            <p className="wrap-anywhere whitespace-pre-wrap">
              {notes?.words || <span className="text-muted">No words were written for them.</span>}
            </p>
            {notes && <NoteItems {...notes} />}
          </div>
        )}
      </Loaded>
      {editing && (
        <FormDialog
          title={`Notes of release ${number}`}
          action="Save"
          onSubmit={save}
          onClose={() => setEditing(false)}
        >
          <Field label="Words for players">
            <Textarea name="words" rows={5} maxLength={2000} defaultValue={notes?.words} />
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
