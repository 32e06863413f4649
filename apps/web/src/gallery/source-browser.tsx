import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Failed, Loading } from "#ui/states.tsx";
import { setParams } from "#ui/use-param.ts";
import { fileUrl, isArt, type PackDetail } from "./addresses.ts";
import { Art } from "./readme.tsx";

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error((await response.json()).message);
  return response.text();
}

function FileText({ pack, path }: { readonly pack: PackDetail; readonly path: string }): ReactNode {
  const url = fileUrl(pack, path);
  const { data, error, refetch } = useQuery({
    queryKey: [url],
    queryFn: () => fetchText(url),
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (data === undefined) return <Loading />;
  return <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-[13px] leading-relaxed">{data}</pre>;
}

export function SourceBrowser({ pack }: { readonly pack: PackDetail }): ReactNode {
  const asked = useSearchParams().get("file");
  const { paths } = pack;
  const path =
    paths.find((each) => each === asked) ?? paths.find((each) => /^(chips|products)\/|\.ts$/.test(each)) ?? "pack.json";
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-[16rem_minmax(0,1fr)]">
      <ul aria-label="Files" className="max-h-48 overflow-y-auto md:max-h-[70dvh]">
        {paths.map((each) => (
          <li key={each}>
            <button
              type="button"
              aria-current={each === path || undefined}
              className="-outline-offset-2 wrap-anywhere w-full rounded-control px-2 py-1.5 text-left font-mono text-muted text-xs hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
              onClick={() => setParams({ file: each })}
            >
              {each}
            </button>
          </li>
        ))}
      </ul>
      <section aria-label={path} className="well min-h-48 p-3">
        {isArt(path) ? <Art pack={pack} path={path} alt={path} /> : <FileText pack={pack} path={path} />}
      </section>
    </div>
  );
}
