import type { ReactNode, SyntheticEvent } from "react";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";

interface SettingFormProps {
  readonly verb: string;
  readonly children: ReactNode;
  save(fields: object): Promise<unknown>;
}

export function SettingForm({ verb, save, children }: SettingFormProps): ReactNode {
  const task = useTask();
  const submit = task.handler(async ({ currentTarget: form }: SyntheticEvent<HTMLFormElement>) => {
    await save(Object.fromEntries(new FormData(form)));
    form.reset();
  });
  return (
    <form className="grid gap-3" onSubmit={submit}>
      {children}
      <Problem>{task.error}</Problem>
      <Button type="submit" className="justify-self-start" aria-disabled={task.busy}>
        {verb}
      </Button>
    </form>
  );
}
