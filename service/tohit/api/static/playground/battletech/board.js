// Both 'Mechs as they stand.

import { badge, fold, h } from "../dom.js";
import { count, words } from "../format.js";
import { armorDiagram } from "./armor.js";

const LEGEND = { whole: "Whole", worn: "Damaged", failing: "Half or less", stripped: "Bare", destroyed: "Destroyed" };

export function board(game, endTurn) {
  const { attacker, target } = game.state;
  return [
    unitCard(game, "target"),
    unitCard(game, "attacker"),
    (attacker.turn || target.turn) && h("button", { id: "end-turn", type: "button", onclick: endTurn }, "End the turn"),
  ];
}

function unitCard({ state, hangar, struck }, side) {
  const unit = state[side];
  const whole = hangar[state.models[side]].unit;
  const title = [h("span", { class: "name" }, unit.name ?? words(side), " ", h("small", null, side)), conditions(unit)];
  return fold(
    `board-${side}`,
    { class: "card side", open: side === "target", "data-side": `/${side}` },
    title,
    armorDiagram(unit.sheet, whole.sheet, struck[side]),
    h("p", { class: "legend", "aria-hidden": "true" }, Object.entries(LEGEND).map(([tone, text]) => h("span", { class: tone }, text))),
  );
}

function conditions(unit) {
  const criticals = Object.entries(unit.damage).flatMap(([part, hits]) =>
    Array.isArray(hits) ? hits.map((actuator) => `${words(part)}: ${words(actuator).toLowerCase()}`) : hits && `${words(part)}: ${count(hits, "hit")}`,
  );
  const grave = [unit.destroyed && "Destroyed", unit.shutdown && "Shut down", !unit.pilot.conscious && "Pilot unconscious"];
  const lesser = [
    unit.prone && "Prone",
    unit.heat && `Heat ${unit.heat}`,
    unit.pilot.hits && `Pilot: ${count(unit.pilot.hits, "hit")}`,
    ...(unit.destroyed ? [] : criticals),
  ];
  const badges = (texts, tone) => texts.filter(Boolean).map((text) => badge(text, tone));
  return h("span", { class: "conditions" }, badges(grave, "bad"), badges(lesser, "warn"));
}
