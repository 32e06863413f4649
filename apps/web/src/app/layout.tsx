import clsx from "clsx";
import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { StandingTitle } from "#ui/standing-title.tsx";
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

export default function RootLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    // A tool may set `data-theme` before React starts.
    <html lang="en" className={clsx(GeistSans.variable, GeistMono.variable, display.variable)} suppressHydrationWarning>
      <body>
        {children}
        <Toaster />
        <StandingTitle>Boxman</StandingTitle>
      </body>
    </html>
  );
}
