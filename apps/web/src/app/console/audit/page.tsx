import type { Metadata } from "next";

export { AuditPage as default } from "#console/people/audit-page.tsx";

export const metadata: Metadata = { title: "Audit log" };
