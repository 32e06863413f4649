import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FirstAdmin } from "#account/sign-up.tsx";

export const metadata: Metadata = { title: "Set up" };

export default function SetupPage(): ReactNode {
  return <FirstAdmin />;
}
