import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FolderPage } from "#builder/folder/folder-page.tsx";

export const metadata: Metadata = { title: "Builder", robots: { index: false } };

export default function BuilderPage(): ReactNode {
  return <FolderPage />;
}
