import { type ReactNode, useEffect } from "react";
import { api } from "#api/client.ts";
import { LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";

interface SignedOutProps {
  readonly id: string;
  readonly onSeated: (token: string) => void;
}

/** Replaces a table whose seat was taken in a session that has ended, until the player signs in again. */
export function SignedOut({ id, onSeated }: SignedOutProps): ReactNode {
  useEffect(() => {
    // The player may sign in again in another tab. If this request fails, the button below still works.
    const lookForSeat = (): void =>
      void api.rooms.seat.query({ id }).then(
        (seat) => seat && onSeated(seat.token),
        () => {},
      );
    lookForSeat();
    addEventListener("focus", lookForSeat);
    return () => removeEventListener("focus", lookForSeat);
  }, [id, onSeated]);
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center">
      <div role="alert">
        <Empty
          title="You were signed out"
          action={
            <LinkButton href={`/sign-in?next=/table/${id}`} variant="primary">
              Sign in
            </LinkButton>
          }
        >
          This device can no longer play your seat. Sign in again to go back to the table.
        </Empty>
      </div>
      <LinkButton href="/" variant="ghost">
        Go to the front page
      </LinkButton>
    </main>
  );
}
