import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignIn } from "#account/entrances.tsx";

export const metadata: Metadata = { title: "Sign in" };

export default function SignInPage(): ReactNode {
  return <SignIn />;
}
