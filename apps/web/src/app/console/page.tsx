import type { Metadata } from "next";

export { DraftsPage as default } from "#console/drafts/drafts-page.tsx";

export const metadata: Metadata = { title: "Drafts" };
