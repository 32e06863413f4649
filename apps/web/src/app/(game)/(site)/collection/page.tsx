import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CollectionPage } from "#collection/collection-page.tsx";

export const metadata: Metadata = { title: "Collection" };

export default function Page(): ReactNode {
  return <CollectionPage />;
}
