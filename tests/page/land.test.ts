import assert from "node:assert/strict";
import { test } from "node:test";
import { geoContains } from "d3-geo";
import { randomLcg } from "d3-random";
import { isLand, landFeatures, type Point, samplePoint } from "../../site/simulators/land.ts";

test("the quick look-up agrees with d3's, also at the poles and the date line", () => {
  const random = randomLcg(0.1);
  const points = Array.from({ length: 2000 }, () => samplePoint(random));
  for (let latitude = -89.5; latitude < 90; latitude += 1) {
    points.push([179.99, latitude], [-179.99, latitude], [0, latitude]);
  }
  assert.deepEqual(
    points.filter((point) => isLand(point) !== geoContains(landFeatures, point)),
    [],
  );
});

test("known places", () => {
  const places: Point[] = [
    [10, 25],
    [134, -25],
    [0, -89],
    [-150, 0],
    [0, 89],
    [51, 42],
  ];
  assert.deepEqual(places.map(isLand), [true, true, true, false, false, false]);
});

test("a million points, uniform by area, are 0.7113 water", () => {
  const random = randomLcg(0.2);
  let water = 0;
  for (let i = 0; i < 1e6; i++) if (!isLand(samplePoint(random))) water++;
  assert.ok(Math.abs(water / 1e6 - 0.7113) < 0.0015, String(water));
});
