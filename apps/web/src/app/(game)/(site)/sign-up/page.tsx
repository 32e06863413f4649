import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignUp } from "#account/sign-up.tsx";

export const metadata: Metadata = { title: "Sign up" };

export default function SignUpPage(): ReactNode {
  return <SignUp />;
}
