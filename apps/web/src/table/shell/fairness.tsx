import type { RoomInfo } from "@boxman/server";
import type { ReactNode } from "react";
import { CopyField } from "#ui/copy-field.tsx";
import { download } from "#ui/download.ts";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";

export function Fairness({ room }: { readonly room: RoomInfo }): ReactNode {
  const task = useTask();
  // A link would do, but for the records that are refused, whose reason the player should be shown.
  const downloadRecord = async (): Promise<void> => {
    const response = await fetch(`/api/rooms/${room.id}/record`);
    if (!response.ok) throw new Error((await response.json()).message);
    download(`boxman-${room.id}.json`, await response.blob());
  };
  return (
    <div className="grid gap-4">
      <CopyField
        label="The seed’s hash"
        value={room.seedHash}
        hint={`Every roll, card and offer comes from one secret seed, which was fixed before play began. The seed is shown once ${room.day ? "the day’s run is over for everyone" : "the table closes"}.`}
      />
      {room.seed && (
        <CopyField
          label="The seed"
          value={room.seed}
          hint={
            <>
              <button type="button" className="text-accent underline" onClick={task.handler(downloadRecord)}>
                Download the record
              </button>{" "}
              and run <code>boxman verify</code> on it to play every action again from this seed.
            </>
          }
        />
      )}
      <Problem>{task.error}</Problem>
    </div>
  );
}
