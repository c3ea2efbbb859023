/** Leaves out parts of Three.js that no page uses. Its renderer refers to them all, so the bundler cannot. */

/** Shader code for features that no material here has. scene/tone.ts supplies the tone mapping. */
const CHUNKS = [
  "alphahash",
  "aomap",
  "batching",
  "bumpmap",
  "clearcoat",
  "clipping_planes",
  "envmap",
  "gradientmap",
  "iridescence",
  "lightprobes",
  "lights_toon",
  "morph",
  "normalmap",
  "skin",
  "tonemapping_pars",
  "transmission",
];

const wholeClass = (name) => new RegExp(`^class ${name} [^]*?^}`, "m");

const CUTS = [
  ...CHUNKS.map((name) => [new RegExp(`^(var ${name}\\w* = )".*";$`, "gm"), '$1"";']),
  // It only prepares environment maps.
  [wholeClass("PMREMGenerator"), "class PMREMGenerator {}"],
  // For headsets. The renderer uses these members even when there is none.
  [
    wholeClass("WebXRManager"),
    `class WebXRManager extends EventDispatcher {
      enabled = false;
      dispose() {}
      setAnimationLoop() {}
      getEnvironmentBlendMode() {}
    }`,
  ],
];

export function threePlugin() {
  return {
    name: "three",
    apply: "build",

    transform(code, id) {
      if (!id.endsWith("/three.module.js")) return;
      return CUTS.reduce((rest, [part, stub]) => {
        if (rest.search(part) < 0) this.error(`This version of Three.js has nothing that matches ${part}.`);
        return rest.replace(part, stub);
      }, code);
    },
  };
}
