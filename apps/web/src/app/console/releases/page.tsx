import type { Metadata } from "next";

export { ReleasesPage as default } from "#console/releases/releases-page.tsx";

export const metadata: Metadata = { title: "Releases" };
