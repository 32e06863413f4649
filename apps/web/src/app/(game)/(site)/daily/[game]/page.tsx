import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DailyPage } from "#events/daily-page.tsx";

export const metadata: Metadata = { title: "Daily run" };

export default async function DailyRoute({
  params,
}: {
  readonly params: Promise<{ game: string }>;
}): Promise<ReactNode> {
  return <DailyPage game={(await params).game} />;
}
