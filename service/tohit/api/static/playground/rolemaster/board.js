// Both combatants as they stand.

import { meter } from "../charts.js";
import { badge, card, h } from "../dom.js";
import { count, words } from "../format.js";
import { woundsOf } from "./wounds.js";

export const board = (state, endRound) => [
  combatantCard(state.defender, "defender"),
  combatantCard(state.attacker, "attacker"),
  h("button", { id: "end-round", type: "button", title: "Bleeding is taken, and stun wears off", onclick: endRound }, "End the round"),
];

function combatantCard(combatant, side) {
  const { max, taken = 0 } = combatant.hits ?? {};
  const left = Math.min(Math.max(1 - taken / max, 0), 1);
  return card(
    [combatant.name ?? words(side), " ", h("small", null, side)],
    { id: `board-${side}` },
    max > 0 && meter(left, left > 0.5 ? "health" : "health low"),
    h("p", { class: "hits" }, max > 0 ? `${taken} of ${max} hits taken` : `${count(taken, "hit")} taken`),
    h("span", { class: "conditions" }, taken > max && max > 0 && !combatant.dead && badge("Unconscious", "bad"), woundsOf(combatant)),
  );
}
