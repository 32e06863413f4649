import type { Metadata } from "next";

export { PreviewStart as default } from "#console/preview/preview-start.tsx";

export const metadata: Metadata = { title: "Preview", robots: { index: false } };
