// Both combatants as they stand.

import { card, h } from "../dom.js";
import { words } from "../format.js";
import { health } from "./wounds.js";

export const board = (state, { endRound, reset }) => [
  combatantCard(state.defender, "defender"),
  combatantCard(state.attacker, "attacker"),
  h(
    "div",
    { class: "upkeep" },
    h("button", { id: "end-round", type: "button", title: "Bleeding is taken, and stun wears off", onclick: endRound }, "End the round"),
    h("button", { id: "reset", type: "button", title: "Take away every wound of both", onclick: reset }, "Reset"),
  ),
];

const combatantCard = (combatant, side) =>
  card([combatant.name ?? words(side), " ", h("small", null, side)], { id: `board-${side}` }, health(combatant));
