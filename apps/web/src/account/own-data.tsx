import { type ReactNode, useState } from "react";
import { callAuth } from "#api/auth.ts";
import { Panel } from "#table/pieces/panel.tsx";
import { prefer } from "#table/play/preferences.ts";
import { Button } from "#ui/button.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { OwnerProof, type Security } from "./owner-proof.tsx";

async function deleteAccount(proof: FormData): Promise<void> {
  await callAuth("delete-user", { ...Object.fromEntries(proof), confirm: true });
  prefer({ name: "" });
  location.assign("/account?deleted=1");
}

export function OwnData({ security, guest }: { readonly security: Security; readonly guest: boolean }): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const whose = guest ? "guest data" : "account";
  return (
    <Panel title="Your data" className="gap-3 p-5">
      <p className="text-muted text-sm">Take a copy of what this server holds about you, or have it deleted.</p>
      <div className="flex flex-wrap gap-2">
        <a href="/api/auth/data" download data-variant="secondary" className="button h-10 px-4">
          Download my data
        </a>
        <Button variant="danger" onClick={() => setDeleting(true)}>
          Delete my {whose}…
        </Button>
      </div>
      {deleting && (
        <FormDialog
          title={`Delete your ${whose}?`}
          description="This cannot be undone."
          action="Delete for good"
          danger
          onSubmit={(_value, proof) => deleteAccount(proof)}
          onClose={() => setDeleting(false)}
        >
          <ul className="grid list-disc gap-1 pl-5 text-sm">
            <li>
              You leave your open tables, and your history is deleted. Tables where you sat alone follow soon after.
            </li>
            <li>
              Tables that you shared stay, and show you as a former player. Their downloadable records keep the name
              that you sat under, since their dice depend on it.
            </li>
            {!guest && (
              <li>Your packs stay published, without your account’s name. Yank them first to take them down.</li>
            )}
          </ul>
          <OwnerProof security={security} />
        </FormDialog>
      )}
    </Panel>
  );
}
