// After the fight.

import { card, h } from "../../dom.js";
import { count } from "../../format.js";
import { inspection, verdict } from "../parts.js";

export { request } from "./initiative.js";

export function actions(battle) {
  const reset = () => {
    for (const name of ["game", "orders", "outcome"]) delete battle.state[name];
  };
  return [{ id: "again", label: "Set up again", title: "The same forces, repaired", primary: true, run: () => battle.step("setting up again", reset) }];
}

export async function panel(battle) {
  const { outcome, game } = battle.state;
  const headline = `${verdict(outcome)}, after ${count(game.turn - 1, "turn")}.`;
  const left = battle.living.length ? `Still standing: ${battle.living.map(({ name }) => name).join(", ")}.` : "Nobody is left.";
  return { headline, content: [card(headline, { id: "outcome" }, h("p", null, left)), await inspection(battle)] };
}
