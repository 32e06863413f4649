import { pictureType } from "@boxman/server/editing";
import type { ReactNode } from "react";

/** Makes a picture's address from the text that a pack's source holds for it: an SVG as it is, and any other in base64. */
export function pictureAddress(file: string, content: string): string {
  return `data:${pictureType(file)}${file.endsWith(".svg") ? `,${encodeURIComponent(content)}` : `;base64,${content}`}`;
}

export function PictureFile({ file, content }: { readonly file: string; readonly content: string }): ReactNode {
  return (
    <div className="grid flex-1 place-items-center p-4">
      {/* biome-ignore lint/performance/noImgElement: the picture is in the page already, so there is nothing to fetch */}
      <img src={pictureAddress(file, content)} alt={file} className="max-h-96 w-64 max-w-full object-contain" />
    </div>
  );
}
