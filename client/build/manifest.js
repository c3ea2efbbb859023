/** The web app manifest, worded from a language's pages.json. */
export const manifest = (pages, language) => ({
  name: "cuehall",
  short_name: "cuehall",
  lang: language,
  description: pages.index.description,
  start_url: "/",
  scope: "/",
  display: "standalone",
  display_override: ["fullscreen"],
  background_color: "#0d0a09",
  theme_color: "#0d0a09",
  icons: [
    { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
  shortcuts: [
    "three-cushion",
    "four-ball",
    "straight-rail",
    "one-cushion",
    "eight-ball",
    "nine-ball",
    "pool-rush",
    "lightning-break",
  ].map((game) => ({
    name: pages[game].name,
    url: `/${game}`,
  })),
});
