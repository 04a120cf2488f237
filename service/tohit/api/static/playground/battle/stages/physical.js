// The physical phase. A unit's order is {physical: its attacks, as `turns` takes them}.

import { physicalPreview } from "../../battletech/preview.js";
import { card, fold, h } from "../../dom.js";
import { mean, number, percent, words } from "../../format.js";
import { ruleList } from "../../rules.js";
import { distance } from "../map/hexes.js";
import { chosenOf, inspection, option, refusalsIn, roster } from "../parts.js";

const ARMS = ["left_arm", "right_arm"];
const LEGS = ["left_leg", "right_leg"];

const withEach = (limbs, attack, more) => limbs.map((limb) => ({ attack, limb, ...more }));

/** What is worth asking about. The server says which of them are allowed. */
function blowsOf({ sheet }, { systems }, target) {
  const held = (arm) => sheet?.slots?.[arm] ?? [];
  return [
    ...withEach(ARMS, "punch"),
    ...withEach(LEGS, "kick"),
    ...(sheet?.chassis === "quad" ? withEach(LEGS, "kick", { behind: true }) : []),
    ...["hatchet", "sword"].flatMap((attack) => withEach(ARMS.filter((arm) => held(arm).some(({ kind }) => kind === attack)), attack)),
    ...[...new Set(systems.filter(({ strikes }) => strikes).map(({ name }) => name))].map((weapon) => ({ attack: "weapon", weapon })),
    ...["push", "club", ...(target.platoon || target.squad ? ["thrash"] : [])].map((attack) => ({ attack })),
  ];
}

const titleOf = ({ attack, limb, behind, weapon }) =>
  [weapon ?? words(attack), limb && words(limb).toLowerCase(), behind && "behind", attack === "club" && "if it has found one"].filter(Boolean).join(", ");

const chargeOf = ({ state }, { id }) => state.game.charges.find(({ unit }) => unit === id)?.order;

const neighboursOf = (battle, unit) => battle.enemiesOf(unit).filter(({ position }) => distance(unit.position.hex, position.hex) <= 1);

const brawlersOf = (battle) => battle.living.filter((unit) => chargeOf(battle, unit) || (unit.type === "mech" && neighboursOf(battle, unit).length));

const questionOf = (battle, attacker, { target, attack, limb, behind, weapon }) =>
  battle.question("physical-attacks/preview", { attacker, target: battle.unit(target), attack, limb, behind, weapon });

export const request = ({ state }, through = "physical") => ({
  orders: Object.entries(state.orders).map(([unit, { physical }]) => ({ unit, physical })),
  through,
});

export function actions(battle) {
  if (brawlersOf(battle).length) return [battle.action("go", "Strike", "Roll the physical attacks that are declared, if any")];
  return [
    battle.action("go", "End the turn", "Nobody is in reach, so settle heat as well", request(battle, "heat")),
    battle.action("to-heat", "Switches", "Stop before heat, to switch systems, clear a jam or shut down"),
  ];
}

/** Each blow at one target, with its preview. */
async function weigh(battle, unit, target) {
  const status = await battle.ask("unit-status", { unit });
  const asked = async (blow) => ({ blow, answer: await battle.answer(questionOf(battle, unit, blow)) });
  return Promise.all(blowsOf(unit, status, target).map((blow) => asked({ ...blow, target: target.id })));
}

async function offersAt(battle, unit, target) {
  const weighed = await weigh(battle, unit, target);
  const allowed = weighed.filter(({ answer }) => answer.status === "resolved");
  const punches = allowed.filter(({ blow }) => blow.attack === "punch");
  const offer = (parts, index) => {
    const physical = parts.map(({ blow }) => blow);
    const isTaken = JSON.stringify(physical) === JSON.stringify(battle.state.orders[unit.id]?.physical);
    const take = () => {
      if (isTaken) delete battle.state.orders[unit.id];
      else battle.state.orders[unit.id] = { physical };
      battle.edited(`the attack of ${unit.name}`);
    };
    const odds = parts.map(({ answer }) => `${number(answer.to_hit.total)}+ (${percent(answer.odds.hit)}), ${mean(answer.odds.expected_damage)} mean damage`);
    const title = parts.length > 1 ? "Both punches" : titleOf(physical[0]);
    return option(`blow-${target.id}-${index}`, isTaken, take, h("span", null, h("b", null, title), " ", h("small", null, odds.join("; "))));
  };
  const refused = weighed.flatMap(({ blow, answer }) => (answer.reasons ?? []).map(({ label, rule }) => ({ label: `${titleOf(blow)}: ${label}`, rule })));
  return card(
    `${unit.name} against ${target.name}`,
    null,
    h("div", { class: "options column-of" }, [...(punches.length > 1 ? [punches] : []), ...allowed.map((each) => [each])].map(offer)),
    refused.length > 0 && fold(`refused-${target.id}`, { class: "more", open: !allowed.length }, "What is not allowed", ruleList(refused)),
  );
}

export async function panel(battle) {
  const brawlers = brawlersOf(battle);
  if (!brawlers.length) return { headline: "Nobody is close enough for a physical attack.", content: await inspection(battle) };
  const unit = chosenOf(battle, brawlers);
  const blowsBy = (own) => (chargeOf(battle, own) ? [chargeOf(battle, own)] : (battle.state.orders[own.id]?.physical ?? []));
  const noteOn = (own) => blowsBy(own).map((blow) => `${titleOf(blow)} at ${battle.unit(blow.target).name}`).join("; ") || "No attack";
  const asked = blowsBy(unit).length > 0 && questionOf(battle, unit, blowsBy(unit)[0]);
  const [offers, answer, trial] = await Promise.all([
    Promise.all(chargeOf(battle, unit) ? [] : neighboursOf(battle, unit).map((target) => offersAt(battle, unit, target))),
    asked && battle.answer(asked),
    asked && battle.tryOut(request(battle)),
  ]);
  return {
    headline: "Choose any physical attacks, then strike.",
    request: asked || undefined,
    marks: { aims: brawlers.flatMap((own) => blowsBy(own).map(({ target }) => [own.position.hex, battle.unit(target).position.hex])) },
    content: [card("Who strikes", null, roster(battle, brawlers, unit, noteOn), trial && ruleList(refusalsIn(trial, unit.id), "refused")), offers, answer && physicalPreview(answer).content],
  };
}
