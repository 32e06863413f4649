import type { Metadata } from "next";

export { ForgotPassword as default } from "#account/mailed-links.tsx";

export const metadata: Metadata = { title: "Forgot your password?" };
