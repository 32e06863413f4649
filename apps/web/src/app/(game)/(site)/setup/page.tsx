import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FirstAdmin } from "#account/entrances.tsx";

export const metadata: Metadata = { title: "Set up" };

export default function SetupPage(): ReactNode {
  return <FirstAdmin />;
}
