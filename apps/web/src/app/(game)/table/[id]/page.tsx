import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveTable } from "#table/room/live-table.tsx";

export const metadata: Metadata = { title: "Table", robots: { index: false } };

export default async function TablePage({ params }: { readonly params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <LiveTable key={id} id={id} />;
}
