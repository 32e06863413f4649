import type { Metadata } from "next";

export { PackPage as default } from "#console/packs/pack-page.tsx";

export const metadata: Metadata = { title: "Pack" };
