import type { Metadata } from "next";

export { FaultsPage as default } from "#console/insights/faults-page.tsx";

export const metadata: Metadata = { title: "Faults" };
