import type { Metadata } from "next";

export { InsightsPage as default } from "#console/insights/insights-page.tsx";

export const metadata: Metadata = { title: "Insights" };
