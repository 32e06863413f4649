import type { ReactNode, SyntheticEvent } from "react";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useHydrated } from "#ui/use-hydrated.ts";
import { useTask } from "#ui/use-task.ts";
import { destination } from "./destination.ts";

export type Fields = Readonly<Record<string, FormDataEntryValue>>;

interface EntranceProps {
  readonly title: string;
  readonly lead: ReactNode;
  readonly children?: ReactNode;
}

/** The card of a page that signs someone in or up, or back in. */
export function Entrance({ title, lead, children }: EntranceProps): ReactNode {
  return (
    <div className="plate mx-auto mt-6 grid max-w-sm grid-cols-1 gap-4 p-6 wide:mt-20">
      <div>
        <h1 className="sign text-3xl text-brass">{title}</h1>
        <p aria-live="polite" className="wrap-anywhere mt-1 text-muted text-sm">
          {lead}
        </p>
      </div>
      {children}
    </div>
  );
}

interface EntranceFormProps {
  readonly verb: string;
  readonly children?: ReactNode;
  send(fields: Fields): Promise<unknown>;
}

export function EntranceForm({ verb, send, children }: EntranceFormProps): ReactNode {
  const task = useTask();
  // Keep the button disabled until the script runs, or the browser would submit the password in the URL.
  const hydrated = useHydrated();
  const submit = task.handler(({ currentTarget }: SyntheticEvent<HTMLFormElement>) =>
    send(Object.fromEntries(new FormData(currentTarget))),
  );
  return (
    <form className="grid grid-cols-1 gap-4" onSubmit={submit}>
      {children}
      <Problem>{task.error}</Problem>
      <Button type="submit" variant="primary" disabled={!hydrated} aria-disabled={task.busy}>
        {verb}
      </Button>
    </form>
  );
}

export function EmailField({ fixed }: { readonly fixed?: string | undefined }): ReactNode {
  return (
    <Field label="Email">
      <Input name="email" type="email" required autoComplete="email" defaultValue={fixed} readOnly={Boolean(fixed)} />
    </Field>
  );
}

interface OtherWayProps {
  readonly question?: string;
  readonly label: string;
  readonly path: string;
}

/** Links to another entrance, which leads on to the same page as this one. */
export function OtherWay({ question, label, path }: OtherWayProps): ReactNode {
  const next = useHydrated() ? new URLSearchParams(location.search).get("next") : null;
  return (
    <p className="text-center text-muted text-sm">
      {question}{" "}
      <a className="text-accent underline" href={next ? `${path}?${new URLSearchParams({ next })}` : path}>
        {label}
      </a>
    </p>
  );
}

/** Loads the page in the address's `next` parameter, or else `home`. */
export function goOn(home = "/"): void {
  location.assign(destination(location.href, home));
}
