/** The room round a match's table: a wooden floor in the lamp's light, and panelled walls in the distance. */

import { BackSide, BoxGeometry, Group, Mesh, ShaderMaterial, Vector2 } from "three";
import type { Layout } from "#messages/scene";
import type { Stage } from "../stage";
import { FLOOR } from "../table/table";
import { grain } from "../textures";
import { hangLamp } from "./lamp";

const [LENGTH, WIDTH, HEIGHT] = [17, 13, 4];

// At the greatest depth the room can hide nothing, and the camera's near plane cannot cut it.
const VERTEX = `
varying vec3 place;
void main() {
  place = position;
  gl_Position = (projectionMatrix * modelViewMatrix * vec4(position, 1.0)).xyww;
}`;

// The colours are those of the screen, which saves converting each pixel.
const FRAGMENT = `
varying vec3 place;
uniform vec2 table;
uniform sampler2D grain;
void main() {
  vec2 beyond = max(abs(place.xy) - table - 0.04, 0.0);
  float away = dot(beyond, beyond);
  // The table's shadow, and then light that falls off with distance.
  float light = min(0.18 + 2.4 * away, 1.0) * (0.13 + 0.87 / (1.0 + 0.3 * away));
  vec3 color = vec3(0.37, 0.245, 0.135) * light;
  #ifdef DETAILED
    float row = place.y * 7.0;
    vec2 boards = vec2(place.x * 0.7 + 7.0 * sin(floor(row) * 1.9), row);
    vec2 pixel = fwidth(place.xy) * vec2(0.7, 7.0);
    float tone = fract(sin(dot(floor(boards), vec2(12.9, 78.2))) * 437.5);
    vec2 joint = smoothstep(0.0, 1.0, (0.5 - abs(fract(boards) - 0.5)) / (pixel + vec2(0.002, 0.02)));
    float figure = textureGrad(grain, vec2(boards.x, row * 0.2 + tone), dFdx(place.xy), dFdy(place.xy)).r;
    float wood = (0.66 + 0.24 * tone + 0.4 * figure) * (0.6 + 0.4 * joint.x * joint.y);
    color *= mix(wood, 0.92, min(2.0 * pixel.y, 1.0));

    float along = abs(place.x) > ${LENGTH / 2 - 0.01} ? place.y : place.x;
    vec2 fromLamp = vec2(mod(along, 3.0) - 1.5, place.z - 1.75);
    float panel = 0.75 + 0.25 * smoothstep(0.03, 0.06, min(abs(mod(along, 0.75) - 0.375), abs(place.z - 0.88)));
    vec3 wall = place.z < 1.0 ? vec3(0.4, 0.22, 0.11) * panel : vec3(0.46, 0.3, 0.15);
    wall *= 0.9 / (1.0 + 2.5 * dot(fromLamp, fromLamp));
    wall += vec3(0.6, 0.58, 0.45) * (1.0 - smoothstep(0.07, 0.1, length(fromLamp)));
    if (place.z > 0.001) color = wall;
  #endif
  gl_FragColor = vec4(color + vec3(0.05, 0.04, 0.035), 1.0);
}`;

/** At low quality the room has its light and its lamp, but no boards and no walls. */
export function addRoom(stage: Stage, layout: Layout): Group {
  const middle = new Vector2(layout.length / 2, layout.width / 2);
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    defines: { DETAILED: !stage.lowQuality },
    uniforms: { table: { value: middle }, grain: { value: stage.lowQuality ? null : grain() } },
    side: BackSide,
    depthWrite: false,
  });
  material.addEventListener("dispose", () => material.uniforms.grain?.value?.dispose());
  const box = new BoxGeometry(LENGTH, WIDTH, HEIGHT).translate(0, 0, HEIGHT / 2);
  const walls = new Mesh(box, material);
  walls.position.z = FLOOR;
  walls.frustumCulled = false;
  // After the table, so that the pixels behind it are not shaded.
  walls.renderOrder = 2;
  const room = new Group().add(walls, hangLamp(stage, layout));
  room.position.set(middle.x, middle.y, 0);
  stage.add(room);
  return room;
}
