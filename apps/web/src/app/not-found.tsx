import type { ReactNode } from "react";
import { LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";

export default function NotFound(): ReactNode {
  return (
    <main className="grid min-h-dvh">
      <Empty title="There is no such page" action={<LinkButton href="/">Go to the front page</LinkButton>}>
        Check the address, or start again from the front.
      </Empty>
    </main>
  );
}
