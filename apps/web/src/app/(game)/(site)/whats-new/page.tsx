import type { Metadata } from "next";

export { WhatsNew as default } from "#notes/whats-new.tsx";

export const metadata: Metadata = { title: "What’s new" };
