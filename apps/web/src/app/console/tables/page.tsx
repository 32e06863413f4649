import type { Metadata } from "next";

export { TablesPage as default } from "#console/insights/tables-page.tsx";

export const metadata: Metadata = { title: "Live tables" };
