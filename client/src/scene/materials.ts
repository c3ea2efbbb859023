/** Three's materials with a few lines of shader added, which cost far less than an environment map. */

import { Color, DoubleSide, type Material, MeshLambertMaterial } from "three";
import type { Layout } from "#messages/scene";
import type { Look } from "./looks";
import { grain, weave } from "./textures";

const float = (value: number) => value.toFixed(5);
const vec3 = ({ r, g, b }: Color) => `vec3(${float(r)}, ${float(g)}, ${float(b)})`;

/** Replaces chunks of the fragment shader. They may read `place`, `fromMiddle` and `behindNose`. */
function patched<M extends Material>(material: M, layout: Layout, chunks: Record<string, string>): M {
  const half = `vec2(${float(layout.length / 2)}, ${float(layout.width / 2)})`;
  material.customProgramCacheKey = () => half + JSON.stringify(chunks);
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `varying vec3 place;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      "$&\nplace = (modelMatrix * vec4(transformed, 1.0)).xyz;",
    );
    shader.fragmentShader = `varying vec3 place;\n${shader.fragmentShader}`.replace(
      "void main() {",
      `$&\nvec2 fromMiddle = place.xy / ${half} - 1.0; vec2 behindNose = (abs(fromMiddle) - 1.0) * ${half};`,
    );
    for (const [name, code] of Object.entries(chunks)) {
      shader.fragmentShader = shader.fragmentShader.replace(`#include <${name}>`, code);
    }
  };
  return material;
}

/** Cloth, brightest under the lamps and in shade at the foot of the cushions. */
export function clothMaterial(layout: Layout, look: Look, color: string, woven: boolean): Material {
  const mouths = layout.pockets.length
    ? `float mouth = min(length(behindNose), length(vec2(fromMiddle.x * ${float(layout.length / 2)}, behindNose.y)));
       shade *= mix(0.35, 1.0, smoothstep(0.05, 0.11, mouth));`
    : "";
  return patched(new MeshLambertMaterial({ color, map: woven ? weave() : null, side: DoubleSide }), layout, {
    map_fragment: `
      ${woven ? "diffuseColor.rgb *= 1.16 * texture2D(map, (place.xy + place.z) * 3.2).rgb;" : ""}
      vec2 edge = smoothstep(-0.05, 0.012, behindNose);
      edge *= edge;
      float shade = (1.0 - (1.0 - edge.x) * (1.0 - edge.y)) * step(place.z, ${float(layout.nose_height - 0.002)});
      ${mouths}
      diffuseColor.rgb *= (1.0 - 0.6 * shade) / (1.0 + ${float(look.falloff)} * dot(fromMiddle, fromMiddle * vec2(1.0, 0.6)));`,
  });
}

/** Lacquered wood. The grain follows each rail, so the rails meet in mitres. */
export function woodMaterial(layout: Layout, color: string, grained: boolean): Material {
  const material = new MeshLambertMaterial({ color, map: grained ? grain() : null });
  const figure = grained ? "texture2D(map, vec2(rail.x * 0.8, (rail.y + place.z) * 3.6)).rgb" : "0.53";
  return patched(material, layout, {
    map_fragment: `
      vec2 rail = behindNose.x > behindNose.y ? place.yx : place.xy;
      diffuseColor.rgb *= 2.1 * ${figure} * smoothstep(-0.9, 0.05, place.z);`,
    opaque_fragment: `
      float grazing = 1.0 - saturate(dot(normal, normalize(vViewPosition)));
      float upward = dot(normal, viewMatrix[2].xyz);
      float bevel = smoothstep(0.7, 0.9, upward) * step(upward, 0.999);
      float sheen = 0.028 * grazing * grazing * grazing * step(0.5, upward) + 0.05 * bevel;
      outgoingLight += vec3(1.0, 0.8, 0.66) * sheen / (1.0 + fromMiddle.x * fromMiddle.x);
      $&`,
  });
}

/** Makes a ball mirror the lamps above it and pick up the colour of the cloth below. */
export function polished<M extends Material>(material: M, layout: Layout, look: Look): M {
  const { count, spacing, size, height } = look.lamps;
  const last = float((count - 1) / 2);
  return patched(material, layout, {
    opaque_fragment: `
      vec3 outward = (vec4(normal, 0.0) * viewMatrix).xyz;
      vec3 sight = normalize(place - cameraPosition);
      vec3 mirrored = reflect(sight, outward);
      float fresnel = 0.04 + 0.7 * pow(1.0 - saturate(-dot(sight, outward)), 4.0);
      // The lamps hang a little to one side, or their image would sit on a number seen from above.
      vec2 overhead = 0.6 * (place.xy - vec2(${float(layout.length / 2)}, ${float(layout.width / 2)})) - vec2(0.0, 1.1)
        + mirrored.xy * ${float(height)} / max(mirrored.z, 0.02);
      vec2 blur = min(fwidth(overhead), 0.5) * 0.7 + 0.03;
      overhead.x -= ${float(spacing)} * (clamp(floor(overhead.x / ${float(spacing)} + ${last} + 0.5), 0.0, 2.0 * ${last}) - ${last});
      vec2 lit = 1.0 - smoothstep(-blur, blur, abs(overhead) - vec2(${float(size[0] / 2)}, ${float(size[1] / 2)}));
      vec3 cloth = ${vec3(new Color(look.cloth))};
      outgoingLight *= mix(0.4, 1.16, smoothstep(-1.0, 0.1, outward.z)) * smoothstep(-0.09, 0.01, place.z);
      outgoingLight += step(0.0, place.z) * (
        ${vec3(new Color(look.light))} * lit.x * lit.y * step(0.02, mirrored.z) * (0.65 + 4.0 * fresnel)
        + fresnel * mix(cloth, vec3(0.08), smoothstep(-0.15, 0.1, mirrored.z)));
      $&`,
  });
}
