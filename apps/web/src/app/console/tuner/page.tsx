import type { Metadata } from "next";

export { TunerPage as default } from "#console/search/tuner-page.tsx";

export const metadata: Metadata = { title: "Tuner" };
