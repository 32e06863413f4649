import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BestRuns } from "#history/best-runs.tsx";

export const metadata: Metadata = { title: "Best runs" };

export default function BestRunsPage(): ReactNode {
  return <BestRuns />;
}
