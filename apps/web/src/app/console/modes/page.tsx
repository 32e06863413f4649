import type { Metadata } from "next";

export { ModesPage as default } from "#console/modes/modes-page.tsx";

export const metadata: Metadata = { title: "Modes" };
