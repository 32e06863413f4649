"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAuth } from "#api/auth.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { setParams, useParam } from "#ui/use-param.ts";
import { EmailField, Entrance, EntranceForm, type Fields, goOn, OtherWay } from "./entrance.tsx";
import { ProviderButton } from "./provider.tsx";

async function signIn(fields: Fields): Promise<void> {
  const { twoFactorRedirect } = await callAuth<{ twoFactorRedirect?: boolean }>("sign-in/email", fields);
  if (twoFactorRedirect) setParams({ step: "code", error: "" });
  else goOn();
}

function CodeStep(): ReactNode {
  const [lost, setLost] = useState(false);
  const send = ({ code }: Fields): Promise<void> =>
    callAuth(`two-factor/verify-${lost ? "backup-code" : "totp"}`, { code: String(code).replace(/\s/g, "") }).then(() =>
      goOn(),
    );
  return (
    <Entrance
      title="One more step"
      lead={
        lost ? "Type one of your recovery codes. Each works once." : "Type the code that your authenticator app shows."
      }
    >
      <EntranceForm key={String(lost)} verb="Finish signing in" send={send}>
        <Field label={lost ? "Recovery code" : "Code"}>
          <Input name="code" required autoFocus autoComplete="one-time-code" inputMode={lost ? "text" : "numeric"} />
        </Field>
      </EntranceForm>
      <Button variant="ghost" size="sm" onClick={() => setLost(!lost)}>
        {lost ? "Use the app instead" : "Use a recovery code instead"}
      </Button>
      <OtherWay label="Start again" path="/sign-in" />
    </Entrance>
  );
}

export function SignIn(): ReactNode {
  const { data: options } = useQuery(useTRPC().account.options.queryOptions());
  const [step] = useParam("step");
  if (step === "code") return <CodeStep />;
  return (
    <Entrance title="Sign in" lead="Anything that you played here as a guest comes with you.">
      <EntranceForm verb="Sign in" send={signIn}>
        <EmailField />
        <Field label="Password">
          <Input name="password" type="password" required autoComplete="current-password" />
        </Field>
      </EntranceForm>
      {options?.provider && <ProviderButton provider={options.provider} />}
      {options?.mail && <OtherWay label="I forgot my password" path="/forgot-password" />}
      {options?.signUps !== false && <OtherWay question="New here?" label="Sign up" path="/sign-up" />}
    </Entrance>
  );
}
