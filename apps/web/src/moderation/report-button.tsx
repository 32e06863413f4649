import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "#ui/button.tsx";
import { ReportDialog } from "./report-dialog.tsx";
import type { Subject } from "./subjects.ts";

interface ReportButtonProps {
  readonly subjects: readonly Subject[];
  /** Shown beside the flag. Without it, the button is only an icon. */
  readonly children?: ReactNode;
}

export function ReportButton({ subjects, children }: ReportButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const label = `Report ${subjects.map(({ subject }) => subject).join(" or ")}`;
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        aria-label={label}
        title="Report"
        className={subjects.length === 0 ? "invisible" : ""}
        onClick={() => setOpen(true)}
      >
        <Flag /> {children}
      </Button>
      {open && <ReportDialog subjects={subjects} onClose={() => setOpen(false)} />}
    </>
  );
}
