"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { isStaff } from "#account/staff.ts";
import { refusalOf } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { LinkButton } from "#ui/button.tsx";
import { Wordmark } from "#ui/wordmark.tsx";

const PAGES = {
  "/": "Play",
  "/collection": "Collection",
  "/events": "Events",
  "/history": "History",
  "/best-runs": "Best runs",
  "/packs": "Packs",
};

export function SiteHeader(): ReactNode {
  const { data: me, error, isPending } = useQuery(useTRPC().account.me.queryOptions());
  const path = usePathname();
  const staff = isStaff(me?.role);
  return (
    <header className="flex flex-wrap items-center gap-x-8 gap-y-1 py-3 wide:py-4">
      <Wordmark />
      <nav
        aria-label="Site"
        className="flex gap-1 text-sm max-sm:order-last max-sm:w-full max-sm:flex-wrap max-sm:justify-between max-sm:gap-0"
      >
        {Object.entries(staff ? { ...PAGES, "/console": "Console" } : PAGES).map(([href, label]) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={path === href ? "page" : undefined}
            className="rounded-control whitespace-nowrap px-1 py-1.5 max-sm:text-[13px] sm:px-2.5 font-medium text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="ml-auto flex min-h-8 gap-2">
        {me && me.role !== "guest" ? (
          <LinkButton href="/account" size="sm" className="h-auto! min-h-8 whitespace-normal!">
            <span className="wrap-anywhere">{me.name}</span>
          </LinkButton>
        ) : (
          !isPending &&
          refusalOf(error) !== "BANNED" && (
            <LinkButton href="/sign-in" size="sm">
              Sign in
            </LinkButton>
          )
        )}
      </div>
    </header>
  );
}
