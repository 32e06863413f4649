import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAuth } from "#api/auth.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Field, Input } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { NewPassword } from "./new-password.tsx";
import type { Security } from "./owner-proof.tsx";
import { ProviderButton } from "./provider.tsx";
import { SettingForm } from "./setting-form.tsx";

/** Shows the account's ways of signing in, and offers those that it lacks and that the server has. */
export function SigningIn({ email, security }: { readonly email: string; readonly security: Security }): ReactNode {
  const { data: options } = useQuery(useTRPC().account.options.queryOptions());
  const { refetch: refetchSessions } = useQuery(useTRPC().account.sessions.queryOptions());
  const changePassword = async (fields: object): Promise<void> => {
    await callAuth("change-password", { ...fields, revokeOtherSessions: true });
    await refetchSessions();
    toast("Your password is changed, and your other devices are signed out.", "good");
  };
  const mail = (route: string) => async (): Promise<void> => {
    await callAuth(route, { email });
    toast(`A mail is on its way to ${email}.`, "good");
  };
  return (
    <Panel title="Signing in" className="gap-6 p-5">
      {options?.mail && !security.confirmed && (
        <SettingForm verb="Confirm my address" save={mail("send-verification-email")}>
          <p role="note" className="border-warn border-l-2 pl-3 text-sm">
            Your address is not confirmed, so you get no mail about{" "}
            {security.staff ? "reviews, and cannot reset your password by mail" : "your packs"}.
          </p>
        </SettingForm>
      )}
      {security.password ? (
        <SettingForm verb="Change password" save={changePassword}>
          <Field label="Current password">
            <Input name="currentPassword" type="password" required autoComplete="current-password" />
          </Field>
          <NewPassword label="New password" name="newPassword" />
        </SettingForm>
      ) : options?.mail && security.confirmed ? (
        <SettingForm verb="Mail me a link" save={mail("request-password-reset")}>
          <p className="text-muted text-sm">This account has no password. You can choose one through a mailed link.</p>
        </SettingForm>
      ) : (
        <p className="text-muted text-sm">This account has no password.</p>
      )}
      {options?.provider &&
        (security.provider ? (
          <p className="text-muted text-sm">You can sign in with {options.provider}.</p>
        ) : (
          <div className="grid gap-3">
            <p className="text-muted text-sm">If you have this address at {options.provider}, you can sign in there.</p>
            <ProviderButton provider={options.provider} connects />
          </div>
        ))}
    </Panel>
  );
}
