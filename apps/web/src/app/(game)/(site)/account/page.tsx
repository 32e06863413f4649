import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Account } from "#account/account.tsx";

export const metadata: Metadata = { title: "Account" };

export default function AccountPage(): ReactNode {
  return <Account />;
}
