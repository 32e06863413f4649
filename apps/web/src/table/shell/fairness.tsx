import type { RoomInfo } from "@boxman/server";
import type { ReactNode } from "react";
import { CopyField } from "#ui/copy-field.tsx";

export function Fairness({ room }: { readonly room: RoomInfo }): ReactNode {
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
              <a
                className="text-accent underline"
                href={`/api/rooms/${room.id}/record`}
                download={`boxman-${room.id}.json`}
              >
                Download the record
              </a>{" "}
              and run <code>boxman verify</code> on it to play every action again from this seed.
            </>
          }
        />
      )}
    </div>
  );
}
