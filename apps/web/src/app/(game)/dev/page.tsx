import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DevTable } from "#table/development/dev-table.tsx";

export const metadata: Metadata = { title: "Development table", robots: { index: false } };

export default function DevelopmentPage(): ReactNode {
  return <DevTable />;
}
