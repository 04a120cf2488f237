// The fire advice: its choices for one unit, and orders from it for all.

import { ledger } from "../../breakdown.js";
import { card, fold, h } from "../../dom.js";
import { mean, percent } from "../../format.js";
import { ruleButton, ruleList } from "../../rules.js";
import { option } from "../parts.js";
import { armed, ticksFor, turned } from "./guns.js";

const LIMITS = [...[0, 4, 7, 13, 18].map((heat) => [heat, `Heat ${heat} at most`]), [undefined, "Any heat"]];

export const adviceOn = (battle, attacker, target, isIndirect) =>
  battle.ask("fire-advice", {
    attacker,
    targets: [{ unit: target, indirect: isIndirect ? {} : undefined }],
    others: battle.othersThan(attacker, target),
    most_heat: battle.state.most_heat,
  });

/** The order that does the most damage within the limit of heat, with a twist if that helps. */
async function bestOrder(battle, unit) {
  const weigh = async (target, twist) => ({ target, twist, advice: await adviceOn(battle, turned(unit, { twist }), target) });
  const weighTwists = async (target) => {
    const ahead = await weigh(target);
    const isAside = ahead.advice.cannot_fire.some(({ reasons }) => reasons.every(({ code }) => code === "out_of_arc"));
    return [ahead, ...(isAside ? await Promise.all(["left", "right"].map((twist) => weigh(target, twist))) : [])];
  };
  const damageOf = ({ advice }) => advice.best?.expected_damage ?? 0;
  const [best] = (await Promise.all(battle.enemiesOf(unit).map(weighTwists))).flat().toSorted((a, b) => damageOf(b) - damageOf(a));
  if (!best || !damageOf(best)) return {};
  return { twist: best.twist, fire: { [best.target.id]: { weapons: ticksFor(await armed(battle, unit), best.advice.best) } } };
}

export async function adviseAll(battle, units) {
  // One unit at a time, so that a large fight does not queue hundreds of requests.
  // oxlint-disable-next-line no-await-in-loop
  for (const unit of units) battle.state.orders[unit.id] = await bestOrder(battle, unit);
}

export function adviceCard(battle, fields, { unit, target, guns, advice }) {
  const order = battle.state.orders[unit.id];
  const aimed = order?.fire?.[target.id];
  const isTaken = (choice) => sameTicks(ticksFor(guns, choice), aimed?.weapons ?? {});
  const take = (choice) => {
    battle.state.orders[unit.id] = { twist: order?.twist, fire: { [target.id]: { indirect: aimed?.indirect, weapons: ticksFor(guns, choice) } } };
    battle.edited(`the advice for ${unit.name}`);
  };
  const row = (choice, index) => {
    const risks = [choice.odds.shutdown > 0 && `${percent(choice.odds.shutdown)} shutdown`, choice.explosion > 0 && `${percent(choice.explosion)} explosion`].filter(Boolean);
    const names = Object.keys(ticksFor(guns, choice)).map((place) => guns[place].name);
    const isBest = choice.heat === advice.best?.heat;
    return option(`advice-${index}`, isTaken(choice), () => take(choice), [
      h("span", null, h("b", null, `${mean(choice.expected_damage)} damage`), `, heat ${choice.heat}`, isBest && " (advised)", " ", h("small", null, names.join(", "))),
      risks.length > 0 && h("small", { class: "risk" }, risks.join(", ")),
    ]);
  };
  return card(
    ["Advice ", h("small", null, "the most mean damage for each heat")],
    { id: "advice" },
    h("div", { class: "options column-of" }, advice.choices.map(row)),
    !advice.choices.length && h("p", { class: "hint" }, "Nothing can harm this target now."),
    ruleList(advice.reasons, "refused"),
    advice.choices.length > 0 &&
      fold(
        "advice-heat",
        { class: "more" },
        "Where the heat comes from",
        advice.choices.map((choice, index) => ledger(`advice-heat-${index}`, `For ${mean(choice.expected_damage)} damage`, choice.heat_breakdown)),
        ruleButton(advice.rule, { id: "advice-rule" }, h("small", null, "How the advice is found")),
      ),
    fields.select("/most_heat", "Advise every unit to end on", LIMITS),
    ruleList(advice.notes),
  );
}

function sameTicks(ticks, others) {
  const spelled = (all) => JSON.stringify(Object.entries(all).filter(([, { on }]) => on).map(([place, tick]) => [place, Object.entries(tick).toSorted()]));
  return spelled(ticks) === spelled(others);
}
