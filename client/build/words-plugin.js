/** Gives each page one file of words a language, which holds only the areas that the page imports. */

import { basename } from "node:path";
import { languages, readAreas } from "./catalogues.js";
import { manifest } from "./manifest.js";

const AREA = /\/generated\/words\/([\w-]+)\.ts$/;

export function wordsPlugin() {
  const areas = Object.fromEntries(languages.map((language) => [language, readAreas(language)]));
  const manifestOf = (language) => `manifest${language === "en" ? "" : `.${language}`}.webmanifest`;
  const headOf = (page, language) => areas[language].pages[basename(page, ".html")];
  const addresses = new Map();

  function areasImportedBy(entry, build, { later }) {
    const modules = new Set([entry]);
    for (const id of modules) {
      const { importedIds = [], dynamicallyImportedIds = [] } = build.getModuleInfo(id) ?? {};
      for (const next of [...importedIds, ...(later ? dynamicallyImportedIds : [])]) modules.add(next);
    }
    return [...modules].flatMap((id) => AREA.exec(id)?.[1] ?? []).sort();
  }

  function emitWords(page, language, build) {
    const emit = (name, content) => {
      const asset = { type: "asset", name: `${name}.${language}.json`, source: JSON.stringify(content) };
      return `/${build.getFileName(build.emitFile(asset))}`;
    };
    const atOnce = areasImportedBy(page, build, { later: false });
    const wordsOrAddress = (name) =>
      atOnce.includes(name) ? areas[language][name] : emit(name, areas[language][name]);
    const all = areasImportedBy(page, build, { later: true });
    return emit(basename(page, ".html"), {
      title: headOf(page, language).title,
      manifest: `/${manifestOf(language)}`,
      areas: Object.fromEntries(all.map((name) => [name, wordsOrAddress(name)])),
    });
  }

  return {
    name: "words",

    /** Unit tests have no page to fetch words for, so they get all of English. */
    load(id) {
      if (process.env.VITEST && id.endsWith("/words/loaded.ts"))
        return `export const locale = "en", areas = ${JSON.stringify(areas.en)}, loadArea = (name) => areas[name];`;
    },

    generateBundle() {
      for (const language of languages) {
        const source = JSON.stringify(manifest(areas[language].pages, language));
        this.emitFile({ type: "asset", fileName: manifestOf(language), source });
      }
      for (const page of [...this.getModuleIds()].filter((id) => id.endsWith(".html"))) {
        const files = languages.map((language) => [
          language,
          { address: emitWords(page, language, this), notLoaded: areas[language].pages.notLoaded },
        ]);
        addresses.set(basename(page), Object.fromEntries(files));
      }
    },

    /** What is read before any script runs is in English. */
    transformIndexHtml(_html, { filename }) {
      const { title, description } = headOf(filename, "en");
      const files = JSON.stringify(addresses.get(basename(filename)));
      return [
        { tag: "title", children: title, injectTo: "head" },
        { tag: "meta", attrs: { name: "description", content: description }, injectTo: "head" },
        { tag: "link", attrs: { rel: "manifest", href: `/${manifestOf("en")}` }, injectTo: "head" },
        {
          tag: "script",
          attrs: { type: "application/json", id: "words" },
          children: files,
          injectTo: "head",
        },
        { tag: "noscript", children: areas.en.pages.noScript, injectTo: "body" },
      ];
    },
  };
}
