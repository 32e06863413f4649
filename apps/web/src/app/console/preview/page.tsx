import type { Metadata } from "next";

export { PreviewPage as default } from "#console/preview/preview-page.tsx";

export const metadata: Metadata = { title: "Preview" };
