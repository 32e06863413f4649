import set from "@iconify-json/game-icons/icons.json";

const icons = new Map(Object.entries<{ readonly body: string }>(set.icons));

/** One icon of the set. A pack may name one that does not exist, and its card should still have a face. */
export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const icon = icons.get((await params).name) ?? icons.get("token");
  return new Response(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${set.width} ${set.height}">${icon?.body}</svg>`,
    {
      headers: { "content-type": "image/svg+xml", "cache-control": "public, max-age=604800" },
    },
  );
}
