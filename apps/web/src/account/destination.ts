/** Returns the URL in an address's `next` parameter if it is on the same site, and otherwise `home`. */
export function destination(address: string, home: string): string {
  const { origin, searchParams } = new URL(address);
  const next = searchParams.get("next") ?? home;
  const url = URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  return url?.origin === origin ? url.href : origin + home;
}
