import type { ReactNode } from "react";
import { Field, Input } from "#ui/field.tsx";

const SHORTEST = 8;

export function NewPassword({ label, name }: { readonly label: string; readonly name: string }): ReactNode {
  return (
    <Field label={label} hint={`At least ${SHORTEST} characters.`}>
      <Input name={name} type="password" required minLength={SHORTEST} autoComplete="new-password" />
    </Field>
  );
}
