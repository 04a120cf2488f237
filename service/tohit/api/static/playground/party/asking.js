// What the server is asked before a round: who is out of the fight, and how much each may parry with.

import { post, Problem } from "../api.js";
import { mostParry } from "../rolemaster/advice.js";
import { namesOf } from "./fighters.js";
import { actionOf } from "./orders.js";

export const WEAPONS = ["weapon", "second_weapon", "missile_weapon", "shield_bash"];
const OUT = ["dead", "unconscious"];

/** The answer, or its errors moved: `places` maps where they are in the request to where they belong. */
export async function placing(answer, places) {
  try {
    return await answer;
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const moved = (pointer) => {
      const from = Object.keys(places).find((each) => `${pointer}/`.startsWith(`${each}/`));
      return from ? places[from] + pointer.slice(from.length) : pointer;
    };
    throw new Problem(problem.errors.map(({ pointer, detail }) => ({ pointer: moved(pointer), detail })));
  }
}

/** With no pack, a weapon's table is only the name of the page to open. */
export function withoutTables(combatant) {
  const weapons = WEAPONS.filter((slot) => combatant[slot]?.table);
  const named = weapons.map((slot) => [slot, { ...combatant[slot], name: combatant[slot].table, table: undefined }]);
  return { ...combatant, ...Object.fromEntries(named) };
}

/** Each combatant as it is sent, under a name that tells it from the others. */
export function combatantsOf(state) {
  const names = namesOf(state);
  return state.fighters.map(({ combatant }) => ({ ...combatant, name: names.get(combatant.id) }));
}

/** The reason why each is out of the fight, by id. All are told to prepare a spell, and the refusals say who cannot. */
export async function whoIsOut(combatants, ignore) {
  if (!combatants.length) return new Map();
  const asked = combatants.map((combatant) => ({ ...withoutTables(combatant), action: { spell: "preparing" } }));
  const { phases } = await post("rolemaster/rounds", { combatants: asked, ignore, pack: [], stop_after_phase: 1 });
  const causes = phases[0].events.map(({ actor, reasons }) => [actor, reasons.find(({ code }) => OUT.includes(code))]);
  return new Map(causes.filter(([, cause]) => cause));
}

/** `combatants` with the actions that their orders come to. Those who are `out` declare nothing. */
export const declaring = (state, combatants, out, options) =>
  combatants.map((combatant, index) =>
    out.has(combatant.id) ? combatant : { ...combatant, action: actionOf(state.fighters[index], `/fighters/${index}`, options) },
  );

/** Lower each wanted parry to what the server allows. Returns the combatants, and a line for each cut by id. */
export async function withinLimits(combatants, rules) {
  const cuts = new Map();
  const limit = async (combatant, index) => {
    const { id, name, action } = combatant;
    if (!action?.parry) return combatant;
    const foe = combatants.findIndex((other) => other.id === action.target);
    const asked = mostParry(combatant, combatants[foe], rules);
    const most = await placing(asked, { "/combatant": `/combatants/${index}`, "/foe": `/combatants/${foe}` });
    if (action.parry <= most) return combatant;
    cuts.set(id, `${name} wants to parry with ${action.parry}, and may use only ${most} this round.`);
    return { ...combatant, action: { ...action, parry: most } };
  };
  return { combatants: await Promise.all(combatants.map(limit)), cuts };
}
