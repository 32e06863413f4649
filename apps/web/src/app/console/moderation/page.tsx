import type { Metadata } from "next";

export { ModerationPage as default } from "#console/moderation/moderation-page.tsx";

export const metadata: Metadata = { title: "Moderation" };
