import { Raycaster, Vector3 } from "three";
import { expect, test } from "vitest";
import type { Layout } from "#messages/scene";
import type { Stage } from "../stage";
import { hangLamp, lampOpacity } from "./lamp";

const table = { length: 2.84, width: 1.42 };

test("no part of a lamp that shows lies between the eye and a ball", () => {
  const lamp = hangLamp({ scene: {} } as Stage, table as Layout);
  lamp.position.set(1.42, 0.71, 0);
  lamp.updateMatrixWorld();
  const places = Array.from(
    { length: 27 },
    (_, n) => new Vector3((n % 9) * 0.355, Math.floor(n / 9) * 0.71, 0.06),
  );
  const seen = { shown: 0, inTheWay: 0 };
  for (const distance of [1.2, 2.5, 7])
    for (let tilt = 5; tilt <= 90; tilt += 12)
      for (let heading = 0; heading <= 90; heading += 30) {
        const eye = new Vector3().setFromSphericalCoords(
          distance,
          ((90 - tilt) * Math.PI) / 180,
          (heading * Math.PI) / 180,
        );
        eye.set(1.42 + eye.x, 0.71 + eye.z, eye.y);
        const hides = places.some((place) => {
          const sight = place.clone().sub(eye);
          return (
            new Raycaster(eye, sight.clone().normalize(), 0, sight.length()).intersectObject(lamp).length > 0
          );
        });
        const shown = lampOpacity(eye, table) > 0;
        expect(hides && shown, `${distance} m, ${tilt}°, ${heading}°`).toBe(false);
        seen.shown += Number(shown);
        seen.inTheWay += Number(hides);
      }
  expect(Math.min(seen.shown, seen.inTheWay)).toBeGreaterThan(15);
});
