import type { ReactNode } from "react";
import { ensureSession } from "#api/auth.ts";
import { api } from "#api/client.ts";
import { Field, Input, Select } from "#ui/field.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { toast } from "#ui/toast.tsx";
import type { Subject } from "./subjects.ts";

interface ReportDialogProps {
  /** The reporter picks one of these. */
  readonly subjects: readonly Subject[];
  readonly onClose: () => void;
}

const wordsFor = ({ kind, subject }: Subject): string => `the ${kind} “${subject}”`;

export function ReportDialog({ subjects, onClose }: ReportDialogProps): ReactNode {
  const [first] = subjects;
  const send = async (value: (name: string) => string): Promise<void> => {
    await ensureSession();
    await api.reports.file.mutate({ ...(subjects[Number(value("subject"))] as Subject), reason: value("reason") });
    toast("Thank you. Your report is with this server’s admins.", "good");
  };
  return (
    <FormDialog
      title={first && subjects.length === 1 ? `Report ${wordsFor(first)}` : "Report something"}
      description="Only this server’s admins see a report, and who made it."
      action="Send the report"
      onSubmit={send}
      onClose={onClose}
    >
      {subjects.length > 1 && (
        <Field label="About">
          <Select name="subject">
            {subjects.map((each, index) => (
              <option key={wordsFor(each)} value={index}>
                {wordsFor(each)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Field label="What is wrong with it">
        <Input name="reason" required maxLength={500} />
      </Field>
    </FormDialog>
  );
}
