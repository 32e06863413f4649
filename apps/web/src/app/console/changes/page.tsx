import type { Metadata } from "next";

export { ChangesPage as default } from "#console/drafts/changes-page.tsx";

export const metadata: Metadata = { title: "Changes" };
