"use client";

import { type ReactNode, useState } from "react";
import { callAuth } from "#api/auth.ts";
import { api } from "#api/client.ts";
import { Field, Input } from "#ui/field.tsx";
import { EmailField, Entrance, EntranceForm, type Fields, goOn, OtherWay } from "./entrance.tsx";
import { NewPassword } from "./new-password.tsx";
import { ProviderButton } from "./provider.tsx";
import { useMailed } from "./use-mailed.ts";
import { type Options, WithOptions } from "./with-options.tsx";

const LEAD = "Keep your tables and your history, on any device.";

function AccountFields({ email }: { readonly email?: string | undefined }): ReactNode {
  return (
    <>
      <Field label="Name">
        <Input name="name" required maxLength={32} autoComplete="nickname" />
      </Field>
      <EmailField fixed={email} />
      <NewPassword label="Password" name="password" />
    </>
  );
}

/** On a server with mail, this asks only for an address at first. The link that is mailed there leads to the rest. */
function SignUpSteps({ mail, provider, signUps }: Options): ReactNode {
  const mailed = useMailed();
  const token = mailed?.get("token") ?? undefined;
  const [sentTo, setSentTo] = useState<string>();
  const signIn = <OtherWay question="Have an account?" label="Sign in" path="/sign-in" />;
  if (!signUps) {
    return (
      <Entrance title="Sign-ups are closed" lead="This server is not taking new accounts just now.">
        {signIn}
      </Entrance>
    );
  }
  if (sentTo && !token) {
    return <Entrance title="Check your mail" lead={`A mail with the next step is on its way to ${sentTo}.`} />;
  }
  const askForLink = (fields: Fields): Promise<void> =>
    callAuth("request-sign-up", fields).then(() => setSentTo(String(fields.email)));
  const signUp = (fields: Fields): Promise<void> => callAuth("sign-up/email", { ...fields, token }).then(() => goOn());
  return (
    <Entrance title="Sign up" lead={LEAD}>
      {mail && !token ? (
        <EntranceForm key="address" verb="Mail me a link" send={askForLink}>
          <EmailField />
        </EntranceForm>
      ) : (
        <EntranceForm key={token} verb="Sign up" send={signUp}>
          <AccountFields email={mailed?.get("email") ?? undefined} />
        </EntranceForm>
      )}
      {provider && !token && <ProviderButton provider={provider} />}
      {token && <OtherWay question="Link expired?" label="Ask for another" path="/sign-up" />}
      {signIn}
    </Entrance>
  );
}

export function SignUp(): ReactNode {
  return <WithOptions>{(options) => <SignUpSteps {...options} />}</WithOptions>;
}

async function claimAdmin(fields: Fields): Promise<void> {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  // If sign-up fails, try signing in, because the account may have been made before this link was used.
  await callAuth("sign-up/email", { ...fields, token: token || undefined }).catch((failure) =>
    callAuth("sign-in/email", fields).catch(() => Promise.reject(failure)),
  );
  await api.account.claimAdmin.mutate({ token });
  goOn("/console");
}

export function FirstAdmin(): ReactNode {
  return (
    <Entrance
      title="Open the house"
      lead="This link works once. It makes the first admin, who can use the console and give others their roles."
    >
      <EntranceForm verb="Create the admin" send={claimAdmin}>
        <AccountFields />
      </EntranceForm>
    </Entrance>
  );
}
