import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAuth } from "#api/auth.ts";
import { Panel } from "#table/pieces/panel.tsx";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { SettingForm } from "./setting-form.tsx";

interface ApiKey {
  readonly id: string;
  readonly name: string | null;
  readonly start: string | null;
  readonly createdAt: string;
}

export function ApiKeys(): ReactNode {
  const keys = useQuery({ queryKey: ["api-keys"], queryFn: () => callAuth<{ apiKeys: ApiKey[] }>("api-key/list") });
  const [made, setMade] = useState<{ id: string; key: string }>();
  const task = useTask();
  const create = async (fields: object): Promise<void> => {
    setMade(await callAuth("api-key/create", fields));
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
      </SettingForm>
      {made && <CopyField label="Your new key" value={made.key} hint="Copy it now: it is not shown again." />}
      <Problem>{task.error ?? keys.error?.message}</Problem>
      <ul className="grid gap-2 empty:hidden">
        {keys.data?.apiKeys.map(({ id, name, start, createdAt }) => (
          <li key={id} className="well flex items-center gap-3 px-3 py-2 text-sm">
            <span className="truncate font-medium">{name}</span>
            <code className="text-muted">{start}…</code>
            <span className="ml-auto text-muted">{new Date(createdAt).toLocaleDateString()}</span>
            <Button size="sm" variant="danger" aria-label={`Revoke ${name}`} onClick={task.handler(() => revoke(id))}>
              Revoke
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
