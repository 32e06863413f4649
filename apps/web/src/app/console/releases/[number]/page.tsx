import type { Metadata } from "next";

export { ReleasePage as default } from "#console/releases/release-page.tsx";

export const metadata: Metadata = { title: "Release" };
