import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EventPage } from "#events/event-page.tsx";

export const metadata: Metadata = { title: "Event" };

export default async function EventRoute({
  params,
}: {
  readonly params: Promise<{ pack: string; name: string }>;
}): Promise<ReactNode> {
  const { pack, name } = await params;
  return <EventPage id={`${pack}/${name}`} />;
}
