import clsx from "clsx";
import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import localFont from "next/font/local";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { FallbackTitle } from "#ui/fallback-title.tsx";
import { Toaster } from "#ui/toast.tsx";
import "../styles/index.css";

const display = localFont({
  src: "../../../../node_modules/@fontsource/calistoga/files/calistoga-latin-400-normal.woff2",
  variable: "--font-calistoga",
});

// The content security policy has a nonce for each request, so no page can be rendered ahead of one.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Boxman", template: "%s · Boxman" },
  description: "Craps and blackjack as roguelikes: real rules, crooked chips.",
};

export default async function RootLayout({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  return (
    // A tool may set `data-theme` before React starts.
    <html
      lang="en"
      data-build={(await headers()).get("x-boxman-build")}
      className={clsx(GeistSans.variable, GeistMono.variable, display.variable)}
      suppressHydrationWarning
    >
      <body>
        {children}
        <Toaster />
        <FallbackTitle>Boxman</FallbackTitle>
      </body>
    </html>
  );
}
