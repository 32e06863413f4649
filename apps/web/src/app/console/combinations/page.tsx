import type { Metadata } from "next";

export { CombinationsPage as default } from "#console/search/combinations-page.tsx";

export const metadata: Metadata = { title: "Combinations" };
