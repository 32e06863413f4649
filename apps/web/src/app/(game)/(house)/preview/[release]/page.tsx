import type { Metadata } from "next";

export { PreviewDoor as default } from "#console/preview/preview-door.tsx";

export const metadata: Metadata = { title: "Preview", robots: { index: false } };
