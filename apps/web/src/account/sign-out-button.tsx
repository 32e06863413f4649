import type { ReactNode } from "react";
import { signOut } from "#api/auth.ts";
import { Button } from "#ui/button.tsx";
import { toast } from "#ui/toast.tsx";

export function SignOutButton(): ReactNode {
  return <Button onClick={() => signOut().catch((failure: Error) => toast(failure.message, "bad"))}>Sign out</Button>;
}
