import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignIn } from "#account/sign-in.tsx";

export const metadata: Metadata = { title: "Sign in" };

export default function SignInPage(): ReactNode {
  return <SignIn />;
}
