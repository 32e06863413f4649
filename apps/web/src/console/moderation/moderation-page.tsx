"use client";

import type { ReactNode } from "react";
import { Page } from "../parts/page.tsx";
import { HiddenSection } from "./hidden-section.tsx";
import { ReportsSection } from "./reports-section.tsx";
import { SwitchesSection } from "./switches-section.tsx";

export function ModerationPage(): ReactNode {
  return (
    <Page title="Moderation">
      <ReportsSection />
      <SwitchesSection />
      <HiddenSection />
    </Page>
  );
}
