import type { Metadata } from "next";

export { PeoplePage as default } from "#console/people/people-page.tsx";

export const metadata: Metadata = { title: "People" };
