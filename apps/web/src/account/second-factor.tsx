import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { renderSVG } from "uqr";
import { callAuth } from "#api/auth.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { Field, Input } from "#ui/field.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { OwnerProof, type Security } from "./owner-proof.tsx";

interface Enrolment {
  readonly totpURI: string;
  readonly backupCodes: readonly string[];
}

function Secrets({ totpURI, backupCodes }: Enrolment): ReactNode {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(totpURI, { border: 3 }))}`;
  return (
    <>
      {/* biome-ignore lint/performance/noImgElement: The picture is made in the page, so there is nothing to optimise. */}
      <img src={picture} alt="A QR code for your authenticator app" className="size-40 justify-self-center rounded" />
      <CopyField label="Or type this key into the app" value={new URL(totpURI).searchParams.get("secret") ?? ""} />
      <div className="grid gap-1.5 text-sm">
        <p>Keep these recovery codes somewhere safe. Each stands in for the app once, and they are not shown again.</p>
        <ul aria-label="Recovery codes" className="well grid select-all grid-cols-2 p-2 text-center font-mono text-xs">
          {backupCodes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
      </div>
    </>
  );
}

export function SecondFactor({ security }: { readonly security: Security }): ReactNode {
  const { secondFactor: on, secondFactorRequired: required } = security;
  const [asking, setAsking] = useState(false);
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const queries = useQueryClient();
  const filter = useTRPC().account.pathFilter();
  const change = (route: string, body: object): Promise<void> =>
    callAuth(`two-factor/${route}`, body).then(() => queries.invalidateQueries(filter));
  return (
    <Panel
      title="Second factor"
      className="gap-3 p-5"
      aside={<Badge tone={on ? "good" : "warn"}>{on ? "On" : "Off"}</Badge>}
    >
      <p className="text-muted text-sm">
        {on
          ? "Signing in also takes a code from your authenticator app."
          : "Have signing in also take a code from an authenticator app, so that a password alone cannot open the console."}
        {required && <strong className="text-ink"> On this server, staff cannot use the console without it.</strong>}
      </p>
      <Button className="justify-self-start self-start" onClick={() => setAsking(true)}>
        {on ? "Turn off…" : "Set up…"}
      </Button>
      {asking && (
        <FormDialog
          title={on ? "Turn off your second factor?" : "Set up a second factor"}
          description={
            on ? "Your app’s codes and your recovery codes stop working." : "Have your authenticator app at hand."
          }
          action={on ? "Turn it off" : "Continue"}
          danger={on}
          onSubmit={async (_value, data) => {
            const proof = Object.fromEntries(data);
            if (on) await change("disable", proof);
            else setEnrolment(await callAuth("two-factor/enable", proof));
          }}
          onClose={() => setAsking(false)}
        >
          <OwnerProof security={security} />
        </FormDialog>
      )}
      {enrolment && !asking && (
        <FormDialog
          title="Scan this with your app"
          description="Turning it on signs your other devices out."
          action="Turn it on"
          onSubmit={(value) => change("confirm", { code: value("code").replace(/\s/g, "") })}
          onClose={() => setEnrolment(undefined)}
        >
          <Secrets {...enrolment} />
          <Field label="The code that the app shows">
            <Input name="code" required inputMode="numeric" autoComplete="one-time-code" />
          </Field>
        </FormDialog>
      )}
    </Panel>
  );
}
