"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAuth } from "#api/auth.ts";
import { useTRPC } from "#api/trpc.tsx";
import { LinkButton } from "#ui/button.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { EmailField, Entrance, EntranceForm, type Fields, OtherWay } from "./entrance.tsx";
import { NewPassword } from "./new-password.tsx";
import { useMailed } from "./use-mailed.ts";
import { WithOptions } from "./with-options.tsx";

const BACK = <OtherWay label="Back to signing in" path="/sign-in" />;

function NeedsMail({ children }: { readonly children: ReactNode }): ReactNode {
  const without = (
    <Entrance title="This server sends no mail" lead="If you cannot sign in, ask whoever runs it for a new password.">
      {BACK}
    </Entrance>
  );
  return <WithOptions>{({ mail }) => (mail ? children : without)}</WithOptions>;
}

function BrokenLink({ path }: { readonly path: string }): ReactNode {
  return (
    <Entrance title="That link is not whole" lead="Copy all of it from the mail.">
      <OtherWay label="Ask for another" path={path} />
    </Entrance>
  );
}

export function ForgotPassword(): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  const send = (fields: Fields): Promise<void> =>
    callAuth("request-password-reset", fields).then(() => setSentTo(String(fields.email)));
  return (
    <NeedsMail>
      {sentTo ? (
        <Entrance title="Check your mail" lead={`If ${sentTo} has an account, a mail is on its way there.`}>
          {BACK}
        </Entrance>
      ) : (
        <Entrance title="Forgot your password?" lead="Get a link by mail, and choose a new one.">
          <EntranceForm verb="Mail me a link" send={send}>
            <EmailField />
          </EntranceForm>
          {BACK}
        </Entrance>
      )}
    </NeedsMail>
  );
}

export function ResetPassword(): ReactNode {
  const token = useMailed()?.get("token");
  const [usedToken, setUsedToken] = useState<string>();
  if (token === undefined) return <Loading />;
  if (!token) return <BrokenLink path="/forgot-password" />;
  if (usedToken === token) {
    return (
      <Entrance title="Your password is changed" lead="Every device is signed out, and your API keys are revoked.">
        <a href="/sign-in" data-variant="primary" className="button h-10">
          Sign in
        </a>
      </Entrance>
    );
  }
  const send = (fields: Fields): Promise<void> =>
    callAuth("reset-password", { ...fields, token }).then(() => setUsedToken(token));
  return (
    <NeedsMail>
      <Entrance title="A new password" lead="This signs every device out, and revokes your API keys.">
        <EntranceForm key={token} verb="Change password" send={send}>
          <NewPassword label="New password" name="newPassword" />
        </EntranceForm>
        <OtherWay question="Link expired?" label="Ask for another" path="/forgot-password" />
      </Entrance>
    </NeedsMail>
  );
}

export function ConfirmAddress(): ReactNode {
  const token = useMailed()?.get("token");
  const { data: me, error, refetch } = useQuery(useTRPC().account.me.queryOptions());
  const [confirmed, setConfirmed] = useState(false);
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (token === undefined || me === undefined) return <Loading />;
  if (!token) return <BrokenLink path="/account" />;
  if (!me || me.role === "guest") {
    const next = location.pathname + location.hash;
    return (
      <Entrance title="Confirm your address" lead="Sign in first, to show that the account is yours too.">
        <LinkButton href={`/sign-in?${new URLSearchParams({ next })}`} variant="primary">
          Sign in
        </LinkButton>
      </Entrance>
    );
  }
  return (
    <Entrance title={confirmed ? "Your address is confirmed" : "Confirm your address"} lead={me.email}>
      {!confirmed && (
        <EntranceForm verb="Confirm" send={() => callAuth("verify-email", { token }).then(() => setConfirmed(true))} />
      )}
      <OtherWay label="Go to your account" path="/account" />
    </Entrance>
  );
}
