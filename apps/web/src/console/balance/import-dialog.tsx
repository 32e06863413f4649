import {
  fieldPath,
  importedFields,
  LARGEST_PROFILE_FILE,
  lineageIn,
  type ProfileFile,
  parentIn,
  profileNamedBy,
  readProfileFile,
  readProfileText,
  withChanges,
} from "@boxman/server/editing";
import { CircleX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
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
  const names = { keys, profiles: workspace.profiles };
  const [chosen, setChosen] = useState<string>();
  const [file, setFile] = useState<(ProfileFile & { readonly name?: string }) | undefined>(() =>
    pasted ? readProfileText("csv", pasted, names) : undefined,
  );
  const read = async (picked: File | undefined): Promise<void> => {
    try {
      if (picked && picked.size > LARGEST_PROFILE_FILE) throw new Error(`${picked.name} is too large to be a profile.`);
      setFile(
        picked && {
          ...(await readProfileFile(picked.name, new Uint8Array(await picked.arrayBuffer()), names)),
          name: picked.name,
        },
      );
    } catch (error) {
      setFile({ profiles: [], problems: [{ code: "UNREADABLE", message: (error as Error).message }] });
    }
  };
  const parts = file?.profiles ?? [];
  const isOfSeveral = parts.length > 1;
  const meant = isOfSeveral ? undefined : (parts[0]?.profile ?? profileNamedBy(file?.name ?? "", names.profiles));
  const profile = chosen ?? names.profiles.find((name) => name === meant) ?? first;
  const targets = parts.map(({ values, ...part }) => ({
    profile: isOfSeveral ? (part.profile as string) : profile,
    values,
  }));
  const changes = importedFields(workspace.fields, keys, targets);
  const after = withChanges(workspace.fields, changes);
  const circular = targets.find(({ profile }) => lineageIn(after, parentIn(after, profile) ?? "").includes(profile));
  const into = isOfSeveral ? targets.map((target) => target.profile).join(", ") : profile;
  const count = Object.keys(changes).length;
  const apply = (): void => {
    workspace.set(changes);
    const changed = targets
      .map((target) => target.profile)
      .filter((name) => Object.keys(changes).some((path) => path.startsWith(fieldPath.value(name, ""))));
    toast(`Made ${counted(count, "change")} to ${changed.join(", ")}.`, "good");
  };
  return (
    <FormDialog
      title={pasted ? "Paste rows" : "Import a profile"}
      description="Keys that are left out stay as they are, or are inherited if the file has “extends”. Nothing changes until you apply it."
      size="lg"
      action={count > 0 ? `Apply ${counted(count, "change")}` : "Apply"}
      disabled={count === 0 || circular !== undefined}
      onSubmit={apply}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-[1fr_12rem]">
        {!pasted && (
          <Field
            label="File"
            hint="CSV, .xlsx or JSON. A sheet has a key column, and a value column or one for each profile."
          >
            <Input
              type="file"
              accept=".csv,.tsv,.txt,.xlsx,.json"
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
          <Select disabled={isOfSeveral} value={into} onChange={(event) => setChosen(event.target.value)}>
            {(isOfSeveral ? [into] : workspace.profiles).map((name) => (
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
        {circular && <p className="text-bad">This would make {circular.profile} extend itself.</p>}
        {meant && meant !== profile && parts.length > 0 && (
          <p className="text-warn">
            This file is for {meant}, but you are importing it into {profile}.
          </p>
        )}
        {file?.problems.length === 0 && count === 0 && (
          <p className="text-muted">Every value is the same as in {into}.</p>
        )}
      </div>
      <ValueChanges changes={changes} />
    </FormDialog>
  );
}
