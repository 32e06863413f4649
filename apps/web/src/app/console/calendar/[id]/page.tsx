import type { Metadata } from "next";

export { LaunchPage as default } from "#console/launches/launch-page.tsx";

export const metadata: Metadata = { title: "Launch" };
