import { extendingFields, lineageIn, parentIn } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { Field, Select } from "#ui/field.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Chooses the profile that another extends. */
export function ExtendDialog({ profile, onClose }: { readonly profile: string; onClose(): void }): ReactNode {
  const { profiles, fields, catalog, set } = useWorkspace();
  const candidates = profiles.filter((each) => !lineageIn(fields, each).includes(profile));
  return (
    <FormDialog
      title={`What ${profile} extends`}
      description="Its numbers stay as they are now. Those that are the same as in the profile that it extends will follow that profile from here on."
      action="Apply"
      onSubmit={(value) => set(extendingFields(fields, catalog.keys, profile, value("parent") || null))}
      onClose={onClose}
    >
      <Field label="Extends">
        <Select name="parent" defaultValue={parentIn(fields, profile) ?? ""}>
          <option value="">Nothing</option>
          {candidates.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}
