import type { ReactNode } from "react";
import type { PackDetail } from "./addresses.ts";

/** Shows the author and the homepage that a pack's manifest gives. */
export function Credits({ manifest: { author, homepage } }: Pick<PackDetail, "manifest">): ReactNode {
  return (
    <>
      {author && <span className="text-muted">Written by {author}</span>}
      {homepage && (
        <a href={homepage} rel="nofollow ugc noreferrer" className="underline">
          Homepage
        </a>
      )}
    </>
  );
}
