import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Workbench } from "#table/development/workbench.tsx";

export const metadata: Metadata = { title: "Development table", robots: { index: false } };

export default function DevelopmentPage(): ReactNode {
  return <Workbench />;
}
