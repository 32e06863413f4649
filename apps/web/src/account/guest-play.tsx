import { type ReactNode, useEffect, useState } from "react";
import { api } from "#api/client.ts";
import { LinkButton } from "#ui/button.tsx";

/** Shows a way to sign in instead of its content, to a visitor with no account on a server that has closed guest play. */
export function UnlessGuestPlayClosed({ children }: { readonly children: ReactNode }): ReactNode {
  const [closed, setClosed] = useState(false);
  useEffect(() => {
    // If this fails, the content stays, and the server's refusal says the same when it is used.
    Promise.all([api.account.options.query(), api.account.me.query()]).then(
      ([{ guestPlay }, me]) => setClosed(!guestPlay && (!me || me.role === "guest")),
      () => {},
    );
  }, []);
  if (!closed) return children;
  return (
    <div className="grid justify-items-start gap-3">
      <p>This server has closed guest play, so you need an account to take a seat.</p>
      <LinkButton href={`/sign-in?${new URLSearchParams({ next: location.pathname })}`} variant="primary">
        Sign in to play
      </LinkButton>
    </div>
  );
}
