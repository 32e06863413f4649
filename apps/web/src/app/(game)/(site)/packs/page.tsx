import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Gallery } from "#gallery/gallery.tsx";

export const metadata: Metadata = { title: "Packs" };

export default function PacksPage(): ReactNode {
  return <Gallery />;
}
