import set from "@iconify-json/game-icons/icons.json";

/** Lists the name of every icon, for the builder to search. */
export function GET(): Response {
  return Response.json(Object.keys(set.icons), { headers: { "cache-control": "public, max-age=604800" } });
}
