import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "#ui/button.tsx";
import { Page } from "../parts/page.tsx";

interface RowPageProps {
  readonly title: string;
  /** Labels the button that opens the `dialog`. */
  readonly create: string;
  readonly picker?: ReactNode;
  dialog(onClose: () => void): ReactNode;
  readonly children: ReactNode;
}

/** A page that lists modes, events or feats, and makes new ones. */
export function RowPage({ title, create, picker, dialog, children }: RowPageProps): ReactNode {
  const [creating, setCreating] = useState(false);
  const actions = (
    <>
      {picker}
      <Button variant="primary" onClick={() => setCreating(true)}>
        <Plus /> {create}
      </Button>
    </>
  );
  return (
    <Page title={title} edits actions={actions}>
      {children}
      {creating && dialog(() => setCreating(false))}
    </Page>
  );
}
