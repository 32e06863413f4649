import type { Metadata } from "next";

export { PacksPage as default } from "#console/packs/packs-page.tsx";

export const metadata: Metadata = { title: "Packs" };
