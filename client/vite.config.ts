import { readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { compressPlugin } from "./build/compress-plugin.js";
import { releasePlugin } from "./build/release-plugin.js";
import { threePlugin } from "./build/three-plugin.js";
import { wordsPlugin } from "./build/words-plugin.js";

const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html"));

/**
 * Left alone, all that a page shares with the parts that it loads later is cut into dozens of tiny files.
 * Each group takes with it whatever its modules import, unless an earlier group has.
 */
const groups = Object.entries({
  base: /vite\/|ui\/(LanguageSelect|Icon)|node_modules\/@?preact|client\/src\/words\/(?!refusal)/,
  controls: /client\/src\/((browser|input|net|session|ui)\/|player\/SaveOffer)/,
  // The scoreboard names the games too, and must not load the match page for that.
  names: /generated\/words\/pages/,
  table: /client\/src\/(audio|scene)\//,
  // All that the pool pages use of the match page must be in this group, or they would load the next too.
  match: /client\/src\/match\/(page|practice\/open|watch\/|state\/|offline\/|hud\/(?!Desktop|Phone|phone))/,
  carom: /client\/src\/match\/(?!pool\/)/,
}).map(([name, test]) => ({ name, test, tags: ["$initial" as const] }));

export default defineConfig({
  logLevel: "warn",
  plugins: [threePlugin(), wordsPlugin(), releasePlugin(), compressPlugin()],
  test: { setupFiles: ["build/test-setup.js"] },
  build: {
    outDir: "../src/cuehall/server/static",
    emptyOutDir: true,
    // The content security policy allows no inlined assets.
    assetsInlineLimit: 0,
    // Three.js is one large chunk that all games share; benchmarks/ weighs each page.
    chunkSizeWarningLimit: 800,
    rolldownOptions: { input: pages, output: { codeSplitting: { groups } } },
  },
});
