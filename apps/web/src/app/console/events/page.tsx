import type { Metadata } from "next";

export { EventsPage as default } from "#console/events/events-page.tsx";

export const metadata: Metadata = { title: "Events" };
