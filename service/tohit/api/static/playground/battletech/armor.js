// The diagram of what is left of a unit, in the shape of its chassis.

import { svg } from "../dom.js";
import { words } from "../format.js";
import { MECHS, TROOPER, vehicleOutlines } from "./outlines.js";

const TORSOS = ["left_torso", "center_torso", "right_torso"];
const TROOPERS_IN_A_ROW = 10;

/** What a player calls a location of this unit. */
export function locationName(unit, location) {
  const isQuad = unit.sheet?.chassis === "quad";
  return words(isQuad ? location.replace("_leg", "_rear_leg").replace("_arm", "_front_leg") : location);
}

function condition(left, full, isDestroyed) {
  if (isDestroyed) return "destroyed";
  if (left === 0) return "stripped";
  if (left >= full) return "whole";
  return left * 2 > full ? "worn" : "failing";
}

function part({ points, at: [x, y] }, { name, left, full, isDestroyed, isStruck, under }) {
  const state = condition(left, full, isDestroyed);
  const inside = under === undefined ? "" : `, over ${under} structure`;
  const label = `${name}: ${isDestroyed ? state : `${left} of ${full}${inside}`}`;
  return svg(
    "g",
    { class: `part ${state} ${isStruck ? "struck" : ""}`, role: "img", "aria-label": label },
    svg("title", null, label),
    svg("polygon", { points: points.join(" ") }),
    svg("text", { x, y }, isDestroyed ? "×" : left, inside && !isDestroyed && svg("tspan", { class: "under" }, `|${under}`)),
  );
}

const caption = (x, y, text) => svg("text", { x, y, class: "caption", "aria-hidden": "true" }, text);

const diagram = (kind, viewBox, ...parts) => svg("svg", { class: `armor ${kind}`, viewBox, role: "group", "aria-label": "Armor diagram" }, parts);

/** `whole` is the undamaged unit, and `hits` are outlined. */
export function armorDiagram(unit, whole, hits) {
  const faceOf = ({ location, rear }) => (rear && TORSOS.includes(location) ? `${location}_rear` : location);
  const struck = new Set(hits.filter(({ damage }) => damage > 0).map(faceOf));
  if (unit.vehicle) return vehicleDiagram(unit.vehicle, whole.vehicle, struck);
  if (unit.squad) return squadDiagram(unit.squad, whole.squad, struck);
  if (unit.platoon) return platoonDiagram(unit.platoon, whole.platoon);
  return unit.sheet?.structure && mechDiagram(unit, whole.sheet, struck);
}

function mechDiagram(unit, full, struck) {
  const { sheet } = unit;
  const outlines = MECHS[sheet.chassis];
  const draw = (location, layer, face = location) =>
    part(outlines[location], {
      name: `${locationName(unit, face)} ${layer}`,
      left: sheet[layer][face],
      full: full[layer][face],
      isDestroyed: sheet.structure[location] === 0,
      isStruck: layer === "armor" && struck.has(face),
    });
  const all = Object.keys(outlines);
  return diagram(
    sheet.chassis,
    "-2 -2 354 262",
    svg("g", null, all.map((location) => draw(location, "armor"))),
    svg("g", { class: "minor", transform: "translate(222 -14) scale(.62)" }, TORSOS.map((each) => draw(each, "armor", `${each}_rear`))),
    svg("g", { class: "minor", transform: "translate(226 98) scale(.585)" }, all.map((location) => draw(location, "structure"))),
    caption(20, 14, "L"),
    caption(180, 14, "R"),
    caption(100, 252, "Front armor"),
    caption(284, 84, "Rear armor"),
    caption(284, 252, "Structure"),
  );
}

/** Structure is shown where the record gives it and the armor is gone. */
function vehicleDiagram(vehicle, full, struck) {
  const draw = ([location, outline]) => {
    const [left, structure] = [vehicle.armor[location] ?? 0, vehicle.structure[location] ?? undefined];
    const name = `${location === "turret" && Number.isInteger(full.armor.front_turret) ? "Rear turret" : words(location)} armor`;
    const under = left === 0 ? structure : undefined;
    return part(outline, { name, left, under, full: full.armor[location] ?? 0, isDestroyed: structure === 0, isStruck: struck.has(location) });
  };
  const isVtol = vehicle.motive === "vtol";
  return diagram(
    isVtol ? "vtol" : "hull",
    "-77 -2 354 262",
    !isVtol && svg("rect", { class: "deck", x: 60, y: 68, width: 80, height: 110 }),
    Object.entries(vehicleOutlines(full)).map(draw),
    caption(0, 76, "L"),
    caption(200, 76, "R"),
    caption(100, 252, "Armor from above, and structure where it is bare"),
  );
}

function squadDiagram({ armor }, full, struck) {
  const draw = (left, index) =>
    svg(
      "g",
      { transform: `translate(${index * 58} 0)` },
      part(TROOPER, { name: `Trooper ${index + 1}`, left, full: full.armor[index], isDestroyed: left === 0, isStruck: struck.has(`trooper_${index + 1}`) }),
    );
  const middle = armor.length * 29 - 3;
  return diagram("squad", `${middle - 177} -2 354 114`, armor.map(draw), caption(middle, 102, "Each suit’s armor, and 1 for its trooper"));
}

function platoonDiagram({ troopers }, full) {
  const draw = (_, index) =>
    svg("polygon", {
      class: index < troopers ? "whole" : "fallen",
      points: TROOPER.points.join(" "),
      transform: `translate(${(index % TROOPERS_IN_A_ROW) * 34 + 8} ${Math.floor(index / TROOPERS_IN_A_ROW) * 48}) scale(.5)`,
    });
  const height = Math.ceil(full.troopers / TROOPERS_IN_A_ROW) * 48;
  const label = `Troopers: ${troopers} of ${full.troopers}`;
  return diagram(
    "platoon",
    `-2 -2 354 ${height + 22}`,
    svg("g", { class: "ranks", role: "img", "aria-label": label }, Array.from({ length: full.troopers }, draw), svg("text", { x: 175, y: height + 8 }, label)),
  );
}
