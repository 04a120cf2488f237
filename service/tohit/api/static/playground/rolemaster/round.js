// What follows the attacks: the upkeep of a round, and parries that wounds have made too large.

import { post } from "../api.js";
import { h } from "../dom.js";
import { words } from "../format.js";
import { ruleList } from "../rules.js";
import { mostParry } from "./advice.js";

/** `pair` is `{attacker, defender}`. Their declarations stand for the next round. */
export async function endRound(pair, rules) {
  const combatants = Object.entries(pair).map(([id, combatant]) => ({ ...combatant, id, action: { acted: true } }));
  const answer = await post("rolemaster/rounds", { combatants, ...rules });
  const after = answer.combatants.map(({ id, ...combatant }) => [id, { ...combatant, action: pair[id].action }]);
  return { pair: Object.fromEntries(after), story: ruleList(answer.phases.flatMap(({ events }) => events)) };
}

/** Lower each parry to its limit, since it is declared again in the next round. Returns what was done. */
export async function trimParries(pair, rules) {
  const story = [];
  for (const [side, other] of [["attacker", "defender"], ["defender", "attacker"]]) {
    const { action, name } = pair[side];
    const most = action?.parry ? await mostParry(pair[side], pair[other], rules) : Infinity;
    if (action?.parry > most) {
      story.push(h("p", { class: "hint" }, `${name ?? words(side)} can no longer parry with ${action.parry}: it is now ${most}.`));
      pair[side] = { ...pair[side], action: { ...action, parry: most } };
    }
  }
  return story;
}
