// The map, and whether a point on it is land. d3's geoContains agrees, but takes 1 ms a point.
import { geoArea } from "d3-geo";
import type { FeatureCollection, MultiPolygon } from "geojson";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import atlas from "world-atlas/land-110m.json";

export type Point = [longitude: number, latitude: number];

const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;
export const landFeatures = feature(
  topology,
  topology.objects.land,
) as FeatureCollection<MultiPolygon>;
export const WATER_SHARE = 1 - geoArea(landFeatures) / (4 * Math.PI);

const RADIANS = Math.PI / 180;
const normalizeDegrees = (degrees: number) => ((degrees % 360) + 360) % 360;

/** A coastline segment from west to east. `from` and `to` are the tangents of its latitudes. */
interface Edge {
  west: number;
  width: number;
  from: number;
  to: number;
}

function groupEdgesByLongitude(): Edge[][] {
  const columns = Array.from({ length: 360 }, (): Edge[] => []);
  for (const ring of landFeatures.features.flatMap(({ geometry }) => geometry.coordinates.flat())) {
    ring.slice(1).forEach((end, i) => {
      const [a, b] = [ring[i], end] as [Point, Point];
      const [west, east] = normalizeDegrees(b[0] - a[0]) < 180 ? [a, b] : [b, a];
      const edge = {
        west: normalizeDegrees(west[0]),
        width: normalizeDegrees(east[0] - west[0]),
        from: Math.tan(west[1] * RADIANS),
        to: Math.tan(east[1] * RADIANS),
      };
      for (let x = Math.floor(edge.west); x <= edge.west + edge.width; x++) {
        columns[x % 360]?.push(edge);
      }
    });
  }
  return columns;
}

let columns: Edge[][] | undefined;

/** The North Pole is at sea, so a ray due north from land crosses an odd number of coasts. */
export function isLand([longitude, latitude]: Point): boolean {
  columns ??= groupEdgesByLongitude();
  const [x, height] = [normalizeDegrees(longitude), Math.tan(latitude * RADIANS)];
  const sin = (degrees: number) => Math.sin(degrees * RADIANS);
  const crossedEdges = columns[Math.floor(x)]?.filter(({ west, width, from, to }) => {
    const offset = normalizeDegrees(x - west);
    return offset < width && from * sin(width - offset) + to * sin(offset) > height * sin(width);
  });
  return (crossedEdges?.length ?? 0) % 2 === 1;
}

/** Uniform by area: bands of equal height on a sphere have equal areas. */
export const samplePoint = (random: () => number): Point => [
  360 * random() - 180,
  Math.asin(2 * random() - 1) / RADIANS,
];
