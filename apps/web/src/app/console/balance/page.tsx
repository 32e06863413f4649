import type { Metadata } from "next";

export { BalancePage as default } from "#console/balance/balance-page.tsx";

export const metadata: Metadata = { title: "Balance" };
