"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAuth } from "#api/auth.ts";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { prefer } from "#table/play/preferences.ts";
import { LinkButton } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { ApiKeys } from "./api-keys.tsx";
import { NewPassword } from "./new-password.tsx";
import { OwnPacks } from "./own-packs.tsx";
import { SettingForm } from "./setting-form.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

async function changePassword(fields: object): Promise<void> {
  await callAuth("change-password", { ...fields, revokeOtherSessions: true });
  toast("Your password is changed, and your other devices are signed out.", "good");
}

export function Account(): ReactNode {
  const { data: me, error, refetch } = useQuery(useTRPC().account.me.queryOptions());
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (me === undefined) return <Loading />;
  if (!me || me.role === "guest") {
    return (
      <Empty
        title="You are not signed in"
        action={
          <LinkButton href="/sign-in?next=/account" variant="primary">
            Sign in
          </LinkButton>
        }
      >
        An account keeps your history, and can make the keys that publish packs.
      </Empty>
    );
  }
  const rename = async (fields: object): Promise<void> => {
    await callAuth("update-user", fields);
    prefer({ name: "" });
    await refetch();
    toast("Your name is changed.", "good");
  };
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-4">
      <PageHeading title="Account" lead={`${me.email} · ${me.role}`}>
        <SignOutButton />
      </PageHeading>
      <Panel title="Profile" className="gap-6 p-5">
        <SettingForm verb="Change name" save={rename}>
          <Field label="Name">
            <Input key={me.name} name="name" required maxLength={32} defaultValue={me.name} autoComplete="nickname" />
          </Field>
        </SettingForm>
        <SettingForm verb="Change password" save={changePassword}>
          <Field label="Current password">
            <Input name="currentPassword" type="password" required autoComplete="current-password" />
          </Field>
          <NewPassword label="New password" name="newPassword" />
        </SettingForm>
      </Panel>
      <OwnPacks />
      <ApiKeys />
    </div>
  );
}
