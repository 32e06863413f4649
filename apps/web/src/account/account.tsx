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
import { useParam } from "#ui/use-param.ts";
import { ApiKeys } from "./api-keys.tsx";
import { OwnData } from "./own-data.tsx";
import { OwnPacks } from "./own-packs.tsx";
import { SecondFactor } from "./second-factor.tsx";
import { Sessions } from "./sessions.tsx";
import { SettingForm } from "./setting-form.tsx";
import { SignOutButton } from "./sign-out-button.tsx";
import { SigningIn } from "./signing-in.tsx";

const COLUMN = "mx-auto grid max-w-xl grid-cols-1 gap-4";

function SignedOut(): ReactNode {
  const signIn = (
    <LinkButton href="/sign-in?next=/account" variant="primary">
      Sign in
    </LinkButton>
  );
  return (
    <Empty title="You are not signed in" action={signIn}>
      An account keeps your history, and can make the keys that publish packs.
    </Empty>
  );
}

export function Account(): ReactNode {
  const trpc = useTRPC();
  const { data: me, error, refetch } = useQuery(trpc.account.me.queryOptions());
  const security = useQuery(trpc.account.security.queryOptions(undefined, { enabled: Boolean(me) }));
  const [deleted] = useParam("deleted");
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (me === null && deleted) {
    return <Empty title="Your account is deleted" action={<LinkButton href="/">Front page</LinkButton>} />;
  }
  if (me === null) return <SignedOut />;
  if (security.error) return <Failed error={security.error} onRetry={security.refetch} />;
  if (!me || !security.data) return <Loading />;
  if (me.role === "guest") {
    return (
      <div className={COLUMN}>
        <SignedOut />
        <OwnData security={security.data} guest />
      </div>
    );
  }
  const rename = async (fields: object): Promise<void> => {
    await callAuth("update-user", fields);
    prefer({ name: "" });
    await refetch();
    toast("Your name is changed.", "good");
  };
  return (
    <div className={COLUMN}>
      <PageHeading title="Account" lead={`${me.email} · ${me.role}`}>
        <SignOutButton />
      </PageHeading>
      {(security.data.staff || security.data.secondFactor) && <SecondFactor security={security.data} />}
      <Panel title="Profile" className="gap-6 p-5">
        <SettingForm verb="Change name" save={rename}>
          <Field label="Name">
            <Input key={me.name} name="name" required maxLength={32} defaultValue={me.name} autoComplete="nickname" />
          </Field>
        </SettingForm>
      </Panel>
      <SigningIn email={me.email} security={security.data} />
      <Sessions />
      <OwnPacks />
      <ApiKeys security={security.data} />
      <OwnData security={security.data} guest={false} />
    </div>
  );
}
