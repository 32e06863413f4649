import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PackPage } from "#gallery/pack-page.tsx";

interface Props {
  readonly params: Promise<{ name: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await params).name };
}

export default async function PackRoute({ params }: Props): Promise<ReactNode> {
  return <PackPage name={(await params).name} />;
}
