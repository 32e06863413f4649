import type { Metadata } from "next";

export { CalendarPage as default } from "#console/launches/calendar-page.tsx";

export const metadata: Metadata = { title: "Calendar" };
