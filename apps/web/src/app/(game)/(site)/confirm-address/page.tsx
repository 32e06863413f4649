import type { Metadata } from "next";

export { ConfirmAddress as default } from "#account/mailed-links.tsx";

export const metadata: Metadata = { title: "Confirm your address" };
