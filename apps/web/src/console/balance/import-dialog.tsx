import {
  changesTo,
  LARGEST_PROFILE_FILE,
  type ProfileFile,
  profileFormatOf,
  readProfileFile,
} from "@boxman/server/editing";
import { CircleX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { profileOf, valueFields } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { ValueChanges } from "./value-changes.tsx";

interface ImportDialogProps {
  readonly profile: string;
  /** Rows that were pasted from the clipboard. They are read instead of a file. */
  readonly pasted?: string;
  onClose(): void;
}

export function ImportDialog({ profile: first, pasted, onClose }: ImportDialogProps): ReactNode {
  const workspace = useWorkspace();
  const { keys } = workspace.catalog;
  const [profile, setProfile] = useState(first);
  const [file, setFile] = useState<ProfileFile | undefined>(() =>
    pasted ? readProfileFile("csv", pasted, keys) : undefined,
  );
  const read = async (chosen: File | undefined): Promise<void> => {
    try {
      if (chosen && chosen.size > LARGEST_PROFILE_FILE) throw new Error(`${chosen.name} is too large to be a profile.`);
      setFile(chosen && readProfileFile(profileFormatOf(chosen.name), await chosen.text(), keys));
    } catch (error) {
      setFile({ values: {}, problems: [{ code: "UNREADABLE", message: (error as Error).message }] });
    }
  };
  const changes = valueFields(workspace, profile, changesTo(keys, profileOf(workspace, profile), file?.values ?? {}));
  const count = Object.keys(changes).length;
  const apply = (): void => {
    workspace.set(changes);
    toast(`Made ${counted(count, "change")} to ${profile}.`, "good");
  };
  return (
    <FormDialog
      title={pasted ? "Paste rows" : "Import a profile"}
      description="Keys that are left out stay as they are. Nothing changes until you apply it."
      size="lg"
      action={count > 0 ? `Apply ${counted(count, "change")}` : "Apply"}
      disabled={count === 0}
      onSubmit={apply}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-[1fr_12rem]">
        {!pasted && (
          <Field label="File" hint="CSV with a key and a value column, or JSON.">
            <Input
              type="file"
              accept=".csv,.tsv,.txt,.json"
              className="pl-0 leading-7.5 file:mr-2.5 file:h-full file:border-line-strong file:border-r file:bg-surface file:px-2.5 file:font-medium"
              // Clear the input, because the browser reports no change if the same file is chosen again after a fix.
              onClick={(event) => {
                event.currentTarget.value = "";
                setFile(undefined);
              }}
              onChange={(event) => read(event.target.files?.[0])}
            />
          </Field>
        )}
        <Field label="Into profile">
          <Select value={profile} onChange={(event) => setProfile(event.target.value)}>
            {workspace.profiles.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
      </div>
      <div role="status" className="grid gap-1.5">
        {file?.problems.map(({ message }) => (
          <p key={message} className="flex gap-2 [overflow-wrap:anywhere]">
            <CircleX className="mt-0.5 size-4 shrink-0 text-bad" /> {message}
          </p>
        ))}
        {file?.problems.length === 0 && count === 0 && (
          <p className="text-muted">Every value is the same as in {profile}.</p>
        )}
      </div>
      <ValueChanges changes={changes} />
    </FormDialog>
  );
}
