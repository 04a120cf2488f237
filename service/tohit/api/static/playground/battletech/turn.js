// The end of a turn: the piloting rolls that are owed, then heat.

import { post } from "../api.js";
import { h } from "../dom.js";
import { pick } from "../pointer.js";
import { ruleList } from "../rules.js";

export async function endTurn(units, rules, seed) {
  const ended = {};
  const story = [];
  for (const [side, before] of Object.entries(units)) {
    let unit = before;
    const step = async (path, name, more) => {
      // A seed is for one request, so each step has its own.
      const dice = seed ? { seed: `${side}.${name}.${[...seed].slice(-200).join("")}` } : undefined;
      const answer = await post(`battletech/${path}`, { ...pick(rules, ["edition", "ignore"]), unit, dice, ...more });
      const isNews = path !== "heat" || answer.events.length || unit.heat || unit.turn?.fired.length;
      if (isNews) story.push(h("p", null, answer.summary), ruleList([...(answer.checks ?? []), ...answer.events]));
      unit = answer.unit;
      return answer;
    };
    if (!unit.destroyed && unit.turn?.piloting_owed.length) await step("piloting-rolls", "piloting");
    if (!unit.destroyed) {
      const causes = (await step("heat", "heat")).piloting_rolls.map(({ cause }) => cause);
      if (causes.length && !unit.destroyed) await step("piloting-rolls", "after-heat", { causes });
    }
    // `heat` drops the movement. Whoever still can is taken to move the same way again.
    const canMove = !unit.prone && !unit.shutdown && unit.pilot.conscious;
    ended[side] = { ...unit, ...(canMove && pick(before, ["movement", "hexes_moved"])), turn: null };
  }
  return { units: ended, story: story.length > 0 && h("div", null, h("h4", null, "End of the turn"), story) };
}
