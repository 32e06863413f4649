import type { Metadata } from "next";

export { EditorPage as default } from "#console/editor/editor-page.tsx";

export const metadata: Metadata = { title: "Editor" };
