import type { ReactNode } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { Scroller } from "#ui/scroller.tsx";
import { fileUrl, isArt, type PackDetail } from "./addresses.ts";
import styles from "./readme.module.css";

/**
 * Renders a pack's README, which is untrusted. HTML is shown as text, links go only to the web or to the pack's own
 * files, and images come only from the pack's own art.
 */
export function Readme({
  pack,
}: {
  readonly pack: Pick<PackDetail, "name" | "version" | "paths" | "readme">;
}): ReactNode {
  const own = (address: unknown): string | undefined =>
    pack.paths.find((path) => [path, `./${path}`].includes(`${address}`));
  return (
    <div className={styles.readme}>
      <Markdown
        // A single tilde more often means "about" than the start of struck text.
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        components={{
          h1: "h2",
          h2: "h3",
          h3: "h4",
          table: ({ children }) => (
            <Scroller role="group" aria-label="Table" className="overflow-x-auto">
              <table>{children}</table>
            </Scroller>
          ),
          input: ({ checked }) => (checked ? "[x]" : "[ ]"),
          a({ href = "", children }) {
            const path = own(href);
            const target = path
              ? `/packs/${pack.name}?${new URLSearchParams({ version: pack.version, tab: "source", file: path })}`
              : href;
            if (!path && !/^https?:\/\//i.test(href)) return children;
            return (
              <a href={target} rel="nofollow ugc noreferrer">
                {children}
              </a>
            );
          },
          img({ src, alt = "" }) {
            const path = own(src);
            return path && isArt(path) ? <Art pack={pack} path={path} alt={alt} /> : alt;
          },
        }}
      >
        {pack.readme}
      </Markdown>
    </div>
  );
}

export function Art({
  pack,
  path,
  alt,
}: {
  readonly pack: Pick<PackDetail, "name" | "version">;
  readonly path: string;
  readonly alt: string;
}): ReactNode {
  // biome-ignore lint/performance/noImgElement: the server must not decode a stranger's image, as next/image would
  return <img src={fileUrl(pack, path)} alt={alt} loading="lazy" className="max-h-96 rounded-control" />;
}
