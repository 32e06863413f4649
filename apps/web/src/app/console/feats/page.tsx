import type { Metadata } from "next";

export { FeatsPage as default } from "#console/feats/feats-page.tsx";

export const metadata: Metadata = { title: "Feats" };
