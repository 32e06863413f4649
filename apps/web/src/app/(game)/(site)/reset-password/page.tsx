import type { Metadata } from "next";

export { ResetPassword as default } from "#account/mailed-links.tsx";

export const metadata: Metadata = { title: "A new password" };
