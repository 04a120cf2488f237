// The armor diagram: front, rear and internal structure. As on a record sheet, the 'Mech's left is on the left.

import { svg } from "../dom.js";
import { words } from "../format.js";

const WIDTH = 200;

// Each outline, and where its figure goes.
const MIDDLE = {
  head: { points: [[88, 2], [112, 2], [119, 12], [117, 36], [83, 36], [81, 12]], at: [100, 20] },
  center_torso: { points: [[81, 40], [119, 40], [119, 104], [113, 132], [100, 140], [87, 132], [81, 104]], at: [100, 82] },
};
const LEFT = {
  torso: { points: [[48, 26], [72, 26], [77, 38], [77, 106], [62, 106], [44, 78], [42, 36]], at: [60, 62] },
  arm: { points: [[14, 30], [38, 34], [40, 70], [34, 80], [36, 128], [28, 146], [10, 146], [2, 128], [6, 80], [2, 68], [4, 42]], at: [20, 98] },
  leg: { points: [[60, 110], [78, 110], [83, 134], [94, 142], [88, 176], [88, 218], [92, 236], [38, 236], [40, 226], [52, 216], [46, 178], [52, 160], [50, 130]], at: [69, 176] },
};
const mirrored = ([x, y]) => [WIDTH - x, y];
const SHAPES = { ...MIDDLE };
for (const [part, shape] of Object.entries(LEFT)) {
  SHAPES[`left_${part}`] = shape;
  SHAPES[`right_${part}`] = { points: shape.points.map(mirrored), at: mirrored(shape.at) };
}
const TORSOS = ["left_torso", "center_torso", "right_torso"];

function condition(left, full, isDestroyed) {
  if (isDestroyed) return "destroyed";
  if (left === 0) return "stripped";
  if (left === full) return "whole";
  return left * 2 > full ? "worn" : "failing";
}

/** `full` is the sheet of the undamaged unit, and `hits` are outlined. */
export function armorDiagram(sheet, full, hits) {
  const faceOf = ({ location, rear }) => (rear && TORSOS.includes(location) ? `${location}_rear` : location);
  const struck = new Set(hits.filter(({ damage }) => damage > 0).map(faceOf));

  function part(location, layer, name = location) {
    const left = sheet[layer][name];
    const state = condition(left, full[layer][name], sheet.structure[location] === 0);
    const label = `${words(name)} ${layer}: ${state === "destroyed" ? state : `${left} of ${full[layer][name]}`}`;
    const { points, at: [x, y] } = SHAPES[location];
    return svg(
      "g",
      { class: `part ${state} ${layer === "armor" && struck.has(name) ? "struck" : ""}`, role: "img", "aria-label": label },
      svg("title", null, label),
      svg("polygon", { points: points.join(" ") }),
      svg("text", { x, y }, state === "destroyed" ? "×" : left),
    );
  }

  const caption = (x, y, text) => svg("text", { x, y, class: "caption", "aria-hidden": "true" }, text);
  const all = Object.keys(SHAPES);
  return svg(
    "svg",
    { class: "armor", viewBox: "-2 -2 354 262", role: "group", "aria-label": "Armor diagram" },
    svg("g", null, all.map((location) => part(location, "armor"))),
    svg("g", { class: "minor", transform: "translate(222 -14) scale(.62)" }, TORSOS.map((each) => part(each, "armor", `${each}_rear`))),
    svg("g", { class: "minor", transform: "translate(226 98) scale(.585)" }, all.map((location) => part(location, "structure"))),
    caption(20, 162, "L"),
    caption(180, 162, "R"),
    caption(100, 252, "Front armor"),
    caption(284, 84, "Rear armor"),
    caption(284, 252, "Structure"),
  );
}
