import type { ReactNode } from "react";
import { callAuth } from "#api/auth.ts";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { useTask } from "#ui/use-task.ts";
import { destination } from "./destination.ts";

/** Puts the `error` that a browser comes back with into words. Anyone can write an address, so its text is never shown. */
function explain(error: string, provider: string): string {
  switch (error) {
    case "access_denied":
      return `${provider} did not let you in.`;
    case "account_not_linked":
      return `Your address already has an account here. Sign in with its password, and then connect ${provider} on the account’s page.`;
    case "email_not_found":
    case "unable_to_link_account":
      return `${provider} did not give a confirmed email address. Confirm yours there, and try again.`;
    case "email_does_not_match":
      return `Your address at ${provider} is not this account’s.`;
    case "account_already_linked_to_different_user":
      return `Another account here is already connected to you at ${provider}.`;
    case "state_mismatch":
      return "That sign-in took too long, or has been used already. Try again.";
    case "BANNED":
      return "This account is banned.";
    case "SIGN_UPS_CLOSED":
      return "This server is not taking new accounts just now.";
    default:
      return `Signing in with ${provider} did not work. Try again in a moment.`;
  }
}

interface ProviderButtonProps {
  readonly provider: string;
  /** Set this to connect the account that is signed in, instead of signing in. */
  readonly connects?: boolean;
}

/** Sends the browser to the sign-in provider, and says why if it has come back without success. */
export function ProviderButton({ provider, connects }: ProviderButtonProps): ReactNode {
  const task = useTask();
  const [error] = useParam("error");
  const go = async (): Promise<void> => {
    const next = destination(location.href, "/").slice(location.origin.length);
    const { url } = await callAuth<{ url: string }>(connects ? "link-social" : "sign-in/social", { next });
    location.assign(url);
  };
  return (
    <>
      <Button className={connects ? "justify-self-start" : ""} aria-disabled={task.busy} onClick={task.handler(go)}>
        {connects ? "Connect" : "Continue with"} {provider}
      </Button>
      <Problem>{task.error ?? (error && explain(error, provider))}</Problem>
    </>
  );
}
