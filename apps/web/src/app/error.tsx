"use client";

import type { ReactNode } from "react";
import { Failed } from "#ui/states.tsx";

export default function PageFailed({ error }: { readonly error: Error }): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center">
      <Failed title="This page stopped working" error={error} onRetry={() => location.reload()} />
    </main>
  );
}
