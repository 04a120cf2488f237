// A board's ground: drawn, and put into words.

import { svg } from "../../dom.js";
import { number, words } from "../../format.js";
import { at, beside, outline, toSide } from "./hexes.js";

const TREES = {
  light_woods: [[-15, 3], [14, 1]],
  heavy_woods: [[-18, 1], [-7, -4], [7, -4], [18, 1], [0, 6]],
  ultra_woods: [[-19, 0], [-10, -5], [0, -5], [10, -5], [19, 0], [-11, 6], [0, 6], [11, 6]],
};
const STROKES = {
  rough: "M-21 4l4-6 4 6M-5-1l4-6 4 6M12 6l4-6 4 6",
  rubble: "M-20-2h6v6h-6zM-4 1h5v5h-5zM3-7h5v5h-5zM14 0h6v6h-6z",
  swamp: "M-22 5h12m-6 0v-8m0 8l-4-6m4 6l4-6M10 5h12m-6 0v-8m0 8l-4-6m4 6l4-6",
  water: "M-18 0q4.5-5 9 0t9 0t9 0t9 0",
  impassable: "M-12-10l24 20M12-10l-24 20",
};
const PAVED = ["road", "pavement"];
const DRAWN = new Set(["clear", ...PAVED, ...Object.keys(TREES), ...Object.keys(STROKES)]);

const kindsOf = (ground) => [ground.terrain ?? "clear", ...(ground.also ?? [])];
const depthOf = (ground) => ground.depth ?? (ground.terrain === "water" ? 1 : null);

export class Terrain {
  #listed;

  constructor(board) {
    this.#listed = new Map((board.hexes ?? []).map((ground) => [ground.hex, ground]));
  }

  #ground(hex) {
    return this.#listed.get(hex) ?? { hex };
  }

  isOpen(hex) {
    const ground = this.#ground(hex);
    return !ground.building && kindsOf(ground).every((kind) => ["clear", ...PAVED].includes(kind));
  }

  describe(hex) {
    const ground = this.#ground(hex);
    const { building, level = 0 } = ground;
    return [
      ...kindsOf(ground).filter((kind) => kind !== "clear" || !building).map((kind) => words(kind).toLowerCase()),
      building && `${building.type} building of height ${building.height}`,
      depthOf(ground) !== null && `depth ${depthOf(ground)}`,
      `level ${number(level)}`,
    ].filter(Boolean).join(", ");
  }

  draw(hex) {
    const ground = this.#ground(hex);
    const joins = (side) => kindsOf(this.#ground(beside(hex, side))).includes("road");
    const exits = ground.road_exits ?? (kindsOf(ground).includes("road") ? [0, 1, 2, 3, 4, 5].filter(joins) : []);
    return svg("g", { transform: at(hex), "data-hex": hex }, picture(ground, exits), svg("text", { class: "number", y: -17 }, hex));
  }

  /** `[drawing, label]` for each thing that this board has. */
  legend() {
    const all = [...this.#listed.values()];
    const kinds = [...new Set(all.flatMap(kindsOf))];
    return [
      ...kinds.filter((kind) => DRAWN.has(kind) && kind !== "clear").map((terrain) => [
        picture({ terrain }, terrain === "road" ? [0, 3] : []),
        terrain === "water" ? "Water, D: depth" : words(terrain),
      ]),
      all.some(({ level }) => level) && [picture({ level: 2 }, []), "L: level"],
      all.some(({ building }) => building) && [picture({ building: { type: "medium", height: 2 } }, []), "Building, H: height"],
      kinds.some((kind) => !DRAWN.has(kind)) && [picture({ terrain: "other" }, []), "Named terrain: left to the table"],
    ].filter(Boolean);
  }
}

function picture(ground, exits) {
  const { building, level = 0 } = ground;
  const kinds = kindsOf(ground);
  const drawn = kinds.filter((kind) => DRAWN.has(kind));
  const named = kinds.find((kind) => !DRAWN.has(kind));
  const figures = [level && `L${number(level)}`, depthOf(ground) !== null && `D${depthOf(ground)}`, building && `H${building.height}`].filter(Boolean);
  const shade = `--rise:${Math.min(Math.abs(level) * 17, 68)}%;--deep:${Math.min((depthOf(ground) ?? 0) * 18, 72)}%`;
  return [
    svg("polygon", { class: `ground ${level < 0 ? "sunk" : ""} ${drawn.join(" ")}`, points: outline(), style: shade }),
    (exits.length > 0 || kinds.includes("road")) && svg("path", { class: "roadway", d: `M0 0h0${exits.map((side) => `M0 0L${toSide(side)}`).join("")}` }),
    drawn.map((kind) => [
      TREES[kind]?.map(([cx, cy]) => svg("circle", { class: "tree", cx, cy, r: 6 })),
      STROKES[kind] && svg("path", { class: "feature", d: STROKES[kind] }),
    ]),
    building && svg("rect", { class: "building", x: -19, y: -11, width: 38, height: 22, rx: 2 }),
    (named || building) && svg("text", { class: "named" }, (named ? words(named).toLowerCase() : building.type).slice(0, 9)),
    figures.length > 0 && svg("text", { class: "figures", y: 18 }, figures.join(" ")),
  ];
}
