// Plain JavaScript, since the server reads it at start-up and should need no compiler to do so.

/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  // Every browser gets a page's title with the page. Streamed after it, a screen reader would announce none.
  htmlLimitedBots: /./,
  // A page has no icon for a moment during a navigation, and a browser then asks for one at this address.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  images: { unoptimized: true },
  // `npm run typecheck` does this, once.
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false, turbopackSourceMaps: false, preloadEntriesOnStart: false },
};
