// How everyone stands, and whether a side is out of the fight.

import { badge, h } from "../dom.js";
import { count, signed } from "../format.js";
import { health } from "../rolemaster/wounds.js";
import { ruleButton } from "../rules.js";
import { MODIFIED } from "./effect.js";
import { idOf, namesOf, SIDES } from "./fighters.js";

const TARGETS = new Map(MODIFIED.map((to) => (Array.isArray(to) ? to : [to, to.replace("_", " ")])));

const modifierText = ({ label = "House rule", value, to = "ob", rounds }) =>
  `${label}: ${signed(value)} ${TARGETS.get(to)}${rounds ? `, ${count(rounds, "round")}` : ""}`;

/** `out` has the server's reason for each who is out, by id. */
export function verdict({ fighters }, out) {
  const sides = Object.keys(SIDES).map((side) => fighters.filter((fighter) => fighter.side === side));
  if (sides.some((side) => !side.length)) return null;
  const [party, foes] = sides.map((side) => side.every((fighter) => out.has(idOf(fighter))));
  if (party && foes) return "Both sides are out of the fight.";
  if (foes) return "The party wins: every foe is out of the fight.";
  return party ? "The foes win: the whole party is out of the fight." : null;
}

export function standing(state, out, fields) {
  const names = namesOf(state);
  const ended = verdict(state, out);
  const cardOf = (fighter, index) => {
    const combatant = state.playing?.so_far?.[index] ?? fighter.combatant;
    const { id } = combatant;
    const select = fields.button(`select-${id}`, names.get(id), () => (state.selected = id), {
      class: "link",
      "aria-label": `Show the odds of ${names.get(id)}`,
      "aria-pressed": String(state.selected === id),
    });
    return combatantCard(combatant, select, out.get(id));
  };
  const sideOf = ([side, title]) =>
    h("section", { class: "side", "aria-label": title }, h("h3", null, title), state.fighters.map((fighter, index) => fighter.side === side && cardOf(fighter, index)));
  return [ended && h("p", { id: "verdict" }, ended), h("div", { class: "sides" }, Object.entries(SIDES).map(sideOf))];
}

function combatantCard(combatant, title, cause) {
  const { id, power_points, modifiers = [] } = combatant;
  return h(
    "div",
    { id: `card-${id}`, class: `card fighter ${cause ? "out" : ""}` },
    h("p", { class: "who" }, title, cause && ruleButton(cause.rule, { id: `out-${id}`, title: cause.label }, "Out")),
    health(combatant),
    Number.isInteger(power_points) && h("p", { class: "power" }, count(power_points, "power point")),
    h("span", { class: "conditions" }, modifiers.map((each) => each.value !== undefined && badge(modifierText(each)))),
  );
}
