/** Writes a gzip copy beside each text file of the build, so that the server never compresses one. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const TEXT = /\.(html|js|css|json|svg|webmanifest)$/;

export function compressPlugin() {
  return {
    name: "compress",

    // The folder is read, since the bundle does not list the files that come from public/.
    writeBundle({ dir }) {
      for (const name of readdirSync(dir, { recursive: true }).filter((name) => TEXT.test(name))) {
        const file = join(dir, name);
        writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
      }
    },
  };
}
