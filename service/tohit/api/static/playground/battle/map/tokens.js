// What lies on the ground: units, lit hexes, a path and a line of sight.

import { svg } from "../../dom.js";
import { at, centreOf, FACINGS, outline } from "./hexes.js";

const LETTERS = { walked: "W", ran: "R", jumped: "J" };

const body = (team) =>
  team === "Red" ? svg("circle", { class: "body", r: 15 }) : svg("rect", { class: "body", x: -13.5, y: -13.5, width: 27, height: 27, rx: 3 });

/** The forces differ in shape and in letter, as well as in colour. */
export function token({ id, team, position, prone, destroyed }, tone = "") {
  const nose = !destroyed && position && svg("path", { class: "nose", d: "M-11-13L0-28L11-13z" });
  return svg(
    "g",
    { class: `token ${team === "Red" ? "red" : "blue"} ${destroyed ? "wreck" : prone ? "prone" : ""} ${tone}` },
    tone === "chosen" && svg("circle", { class: "halo", r: 22 }),
    svg("g", { transform: `rotate(${(position?.facing ?? 0) * 60})` }, nose, body(team)),
    destroyed && svg("path", { class: "cross", d: "M-15-15L15 15M15-15L-15 15" }),
    svg("text", null, id),
    prone && !destroyed && svg("path", { class: "cross", d: "M-15 10H15" }),
    position?.elevation > 0 && svg("text", { class: "height", x: 19, y: 15 }, `↑${position.elevation}`),
  );
}

/** Units that share a hex are drawn smaller, side by side. */
export function tokens(units, chosen) {
  return [...Map.groupBy(units, ({ position }) => position.hex)].flatMap(([hex, stack]) =>
    stack.map((unit, index) => {
      const shift = stack.length > 1 ? `translate(${(index / (stack.length - 1) - 0.5) * 26}) scale(0.68)` : "";
      return svg("g", { transform: `${at(hex)} ${shift}`, "data-unit": unit.id }, token(unit, unit.id === chosen ? "chosen" : ""));
    }),
  );
}

export const describeUnit = ({ id, name, team, position, prone, destroyed }) =>
  destroyed
    ? `The wreck of ${name}`
    : [`${id} ${name}`, `${team}’s`, `facing ${FACINGS[position.facing]}`, prone && "prone", position.elevation > 0 && `at height ${position.elevation}`]
        .filter(Boolean)
        .join(", ");

export const light = ({ movement, mp = "" }) =>
  svg("g", { class: `lit ${movement}` }, svg("polygon", { points: outline(0.88) }), svg("text", { y: 1 }, LETTERS[movement], mp));

/** `reach` maps a hex to the way there. `path` is `{hexes, unit, isJump}`. `sight` is `{from, to, answer}`. */
export function marksOf({ reach = [], path, sight, aims = [] }) {
  const line = (hexes, tone) => svg("polyline", { class: tone, points: hexes.map(centreOf).join(" ") });
  const hindering = sight?.answer.hexes.filter(({ counts, effects }) => counts && effects.length) ?? [];
  return [
    [...reach].map(([hex, way]) => svg("g", { transform: at(hex), "data-lit": hex }, light(way))),
    aims.map((hexes) => line(hexes, "aim")),
    hindering.map(({ hex }) => svg("polygon", { class: "hinders", transform: at(hex), points: outline(0.9) })),
    sight && line([sight.from, sight.to], `sight ${sight.answer.visible ? "" : "blocked"}`),
    path && [line(path.hexes, `path ${path.isJump ? "leap" : ""}`), svg("g", { transform: at(path.unit.position.hex) }, token(path.unit, "ghost"))],
  ];
}
