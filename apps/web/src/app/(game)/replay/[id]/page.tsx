import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Replay } from "#table/room/replay.tsx";

export const metadata: Metadata = { title: "Replay", robots: { index: false } };

export default async function ReplayPage({ params }: { readonly params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <Replay key={id} id={id} />;
}
