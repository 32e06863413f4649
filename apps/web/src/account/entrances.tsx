"use client";

import type { ReactNode, SyntheticEvent } from "react";
import { callAuth } from "#api/auth.ts";
import { api } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useHydrated } from "#ui/use-hydrated.ts";
import { useTask } from "#ui/use-task.ts";
import { destination } from "./destination.ts";
import { NewPassword } from "./new-password.tsx";

interface EntranceProps {
  readonly title: string;
  readonly lead: string;
  readonly verb: string;
  /** Whether the form creates an account, instead of signing in to one. */
  readonly newcomer?: boolean;
  /** The page to go to afterwards, unless the address has a `next` parameter. */
  readonly home?: string;
  readonly other?: { readonly question: string; readonly label: string; readonly path: string };
  enter(fields: object): Promise<unknown>;
}

function Entrance({ title, lead, verb, newcomer, home = "/", other, enter }: EntranceProps): ReactNode {
  const task = useTask();
  // Keep the button disabled until the script runs, or the browser would submit the password in the URL.
  const hydrated = useHydrated();
  const submit = task.handler(async ({ currentTarget }: SyntheticEvent<HTMLFormElement>) => {
    await enter(Object.fromEntries(new FormData(currentTarget)));
    location.assign(destination(location.href, home));
  });
  return (
    <form className="plate mx-auto mt-6 grid max-w-sm gap-4 p-6 wide:mt-20" onSubmit={submit}>
      <div>
        <h1 className="sign text-3xl text-brass">{title}</h1>
        <p className="mt-1 text-muted text-sm">{lead}</p>
      </div>
      {newcomer && (
        <Field label="Name">
          <Input name="name" required maxLength={32} autoComplete="nickname" />
        </Field>
      )}
      <Field label="Email">
        <Input name="email" type="email" required autoComplete="email" />
      </Field>
      {newcomer ? (
        <NewPassword label="Password" name="password" />
      ) : (
        <Field label="Password">
          <Input name="password" type="password" required autoComplete="current-password" />
        </Field>
      )}
      <Problem>{task.error}</Problem>
      <Button type="submit" variant="primary" disabled={!hydrated} aria-disabled={task.busy}>
        {verb}
      </Button>
      {other && (
        <p className="text-center text-muted text-sm">
          {other.question}{" "}
          <a className="text-accent underline" href={other.path + (hydrated ? location.search : "")}>
            {other.label}
          </a>
        </p>
      )}
    </form>
  );
}

export function SignIn(): ReactNode {
  return (
    <Entrance
      title="Sign in"
      lead="Anything that you played here as a guest comes with you."
      verb="Sign in"
      other={{ question: "New here?", label: "Sign up", path: "/sign-up" }}
      enter={(fields) => callAuth("sign-in/email", fields)}
    />
  );
}

export function SignUp(): ReactNode {
  return (
    <Entrance
      newcomer
      title="Sign up"
      lead="Keep your tables and your history, on any device."
      verb="Sign up"
      other={{ question: "Have an account?", label: "Sign in", path: "/sign-in" }}
      enter={(fields) => callAuth("sign-up/email", fields)}
    />
  );
}

async function claimAdmin(fields: object): Promise<void> {
  // If sign-up fails, try signing in, because the account may have been made before this link was used.
  await callAuth("sign-up/email", fields).catch((failure) =>
    callAuth("sign-in/email", fields).catch(() => Promise.reject(failure)),
  );
  await api.account.claimAdmin.mutate({ token: new URLSearchParams(location.search).get("token") ?? "" });
}

export function FirstAdmin(): ReactNode {
  return (
    <Entrance
      newcomer
      title="Open the house"
      lead="This link works once. It makes the first admin, who can use the console and give others their roles."
      verb="Create the admin"
      home="/console"
      enter={claimAdmin}
    />
  );
}
