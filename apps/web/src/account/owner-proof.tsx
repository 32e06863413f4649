import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { Field, Input } from "#ui/field.tsx";

export type Security = Outputs["account"]["security"];

/** Asks for the account's password before a grave change. An account with none must have signed in just now instead. */
export function OwnerProof({ security }: { readonly security: Security }): ReactNode {
  if (!security.password) return null;
  return (
    <Field label="Your password">
      <Input name="password" type="password" required autoComplete="current-password" />
    </Field>
  );
}
