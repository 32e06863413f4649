import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Front } from "#front/front.tsx";

export const metadata: Metadata = { title: { absolute: "Boxman" } };

export default function FrontPage(): ReactNode {
  return <Front />;
}
