import type { Metadata } from "next";

export { EventsPage as default } from "#events/events-page.tsx";

export const metadata: Metadata = { title: "Events" };
