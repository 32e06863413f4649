import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAuth } from "#api/auth.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Checkbox, Field, Input } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { OwnerProof, type Security } from "./owner-proof.tsx";
import { SettingForm } from "./setting-form.tsx";
import { isStaff } from "./staff.ts";

interface ApiKey {
  readonly id: string;
  readonly name: string | null;
  readonly start: string | null;
  readonly createdAt: string;
  readonly scopes: readonly string[];
}

const SCOPES = {
  "release:pull": "Read releases as files",
  "release:push": "Make drafts from files",
  "release:publish": "Publish the drafts that it makes",
};

interface RevokeDialogProps {
  readonly apiKey: ApiKey;
  readonly revoke: () => Promise<void>;
  readonly onClose: () => void;
}

function RevokeDialog({ apiKey, revoke, onClose }: RevokeDialogProps): ReactNode {
  const task = useTask();
  return (
    <Dialog
      title={<span className="wrap-anywhere">Revoke {apiKey.name}?</span>}
      description="Anything that uses this key stops working at once. This cannot be undone."
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          <Button variant="danger" disabled={task.busy} onClick={task.handler(() => revoke().then(onClose))}>
            Revoke it
          </Button>
        </>
      }
    >
      <Problem>{task.error}</Problem>
    </Dialog>
  );
}

export function ApiKeys({ security }: { readonly security: Security }): ReactNode {
  const keys = useQuery({ queryKey: ["api-keys"], queryFn: () => callAuth<{ apiKeys: ApiKey[] }>("api-key/list") });
  const [made, setMade] = useState<{ id: string; key: string }>();
  const [revoking, setRevoking] = useState<ApiKey>();
  const [scopes, setScopes] = useState<string[]>([]);
  const role = useQuery(useTRPC().account.me.queryOptions()).data?.role;
  const offered = Object.entries(SCOPES).filter(([scope]) => role !== "editor" || scope !== "release:publish");
  const create = async ({ name, password }: { name?: string; password?: string }): Promise<void> => {
    setMade(await callAuth("api-key/create", { name, password, scopes }));
    setScopes([]);
    await keys.refetch();
  };
  const revoke = async (keyId: string): Promise<void> => {
    await callAuth("api-key/delete", { keyId });
    if (made?.id === keyId) setMade(undefined);
    await keys.refetch();
  };
  return (
    <Panel title="API keys" className="gap-4 p-5">
      <p className="text-muted text-sm">
        A key lets <code>boxman publish</code> send packs to this server in your name.
      </p>
      <SettingForm verb="Create a key" save={create}>
        <Field label="What the key is for">
          <Input name="name" required maxLength={32} placeholder="My laptop" />
        </Field>
        {isStaff(role) && (
          <fieldset className="grid gap-1">
            <legend className="mb-1.5 font-medium text-sm">
              What it may do with <code>boxman release</code>
            </legend>
            {offered.map(([scope, words]) => (
              <Checkbox
                key={scope}
                checked={scopes.includes(scope)}
                onChange={({ target }) =>
                  setScopes(target.checked ? [...scopes, scope] : scopes.filter((each) => each !== scope))
                }
                label={
                  <span>
                    {words} <code className="text-muted text-xs">{scope}</code>
                  </span>
                }
              />
            ))}
          </fieldset>
        )}
        {scopes.length > 0 && <OwnerProof security={security} />}
      </SettingForm>
      {made && <CopyField label="Your new key" value={made.key} hint="Copy it now: it is not shown again." />}
      <Problem>{keys.error?.message}</Problem>
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {keys.data?.apiKeys.map((key) => (
          <li key={key.id} className="well flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2 text-sm">
            <span className="wrap-anywhere font-medium">{key.name}</span>
            <code className="text-muted">{key.start}…</code>
            {key.scopes.map((scope) => (
              <Badge key={scope} tone="warn">
                {scope}
              </Badge>
            ))}
            <span className="ml-auto text-muted">{new Date(key.createdAt).toLocaleDateString()}</span>
            <Button size="sm" variant="danger" aria-label={`Revoke ${key.name}`} onClick={() => setRevoking(key)}>
              Revoke
            </Button>
          </li>
        ))}
      </ul>
      {revoking && (
        <RevokeDialog apiKey={revoking} revoke={() => revoke(revoking.id)} onClose={() => setRevoking(undefined)} />
      )}
    </Panel>
  );
}
