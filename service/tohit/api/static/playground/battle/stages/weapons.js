// The weapon phase: every unit's fire is declared, and then all of it is rolled.

import { salvoPreview } from "../../battletech/preview.js";
import { announce, card, h } from "../../dom.js";
import { checks } from "../../fields.js";
import { count } from "../../format.js";
import { ruleList } from "../../rules.js";
import { button, chosenOf, roster, sighting, unitOptions } from "../parts.js";
import { adviceCard, adviceOn, adviseAll } from "./advice.js";
import { armed, fireOf, fireOrder, gunRows, named, turned } from "./guns.js";

const TWISTS = [[undefined, "Straight ahead"], ["left", "Twisted left"], ["right", "Twisted right"], ["flip", "Arms flipped"]];

const shootersOf = ({ living, state }) => living.filter(({ id }) => !state.game.charges.some(({ unit }) => unit === id));

const undecided = (battle) => shootersOf(battle).filter(({ id }) => !battle.state.orders[id]);

export const request = ({ state }) => ({ orders: Object.entries(state.orders).map(([id, order]) => fireOrder(id, order)), through: "weapons" });

export function actions(battle) {
  const waiting = undecided(battle);
  if (!waiting.length) return [battle.action("go", "Fire", "Roll all the fire that is declared")];
  const advise = async () => {
    await adviseAll(battle, waiting);
    announce(waiting.map((unit) => `${unit.id} ${unit.name}: ${noteOn(battle, unit)}.`).join(" "));
  };
  const label = waiting.length === shootersOf(battle).length ? "Advise all" : "Advise the rest";
  return [
    { id: "go", label, title: "Give each unit that has no order the advice at its best target", primary: true, run: () => battle.step("the advice", advise) },
    battle.action("fire", "Fire", "Units with no order hold their fire"),
  ];
}

/** An enemy of the chosen unit becomes its target, and chosen again, the chosen unit. */
export function choose(battle, hex) {
  const [there, { chosen, passing }] = [battle.nextIn(hex, battle.living, battle.passing.target), battle];
  if (there && chosen && there.team !== chosen.team && there.id !== passing.target) battle.pass({ target: there.id });
  else battle.select(battle.nextIn(hex, shootersOf(battle)));
}

function noteOn(battle, { id }) {
  const order = battle.state.orders[id];
  const aims = fireOf(order).map(({ target, weapons }) => `${count(weapons.length, "weapon")} at ${target}`);
  return aims.join(", ") || (order ? "Holds its fire" : "No order yet");
}

/** The preview of a unit's whole order. As in the game, a target in the forward arc goes first. */
function salvoOf(battle, attacker, sights) {
  const isAside = ({ target }) => sights.get(target)?.answer.arc !== "forward" && !(attacker.platoon || attacker.squad);
  const fire = fireOf(battle.state.orders[attacker.id]).toSorted((a, b) => isAside(a) - isAside(b));
  const targets = fire.map(({ target, ...shot }) => ({ ...shot, unit: battle.unit(target) }));
  return fire.length > 0 && battle.question("weapon-attacks/preview", { attacker, targets, others: battle.othersThan(attacker, ...targets.map(({ unit }) => unit)) });
}

/** The preview of each gun at a target. An attack by hand is asked about apart, since it takes the place of the rest. */
async function shotsOf(battle, attacker, guns, target) {
  const others = battle.othersThan(attacker, target.unit);
  const ask = (own) => battle.ask("weapon-attacks/preview", { attacker, others, targets: [{ ...target, weapons: own.map(named) }] });
  const answers = await Promise.all([...Map.groupBy(guns, ({ isByHand }) => isByHand).values()].map(ask));
  return answers.flatMap(({ targets }) => targets[0].shots);
}

export async function panel(battle, fields) {
  const { state, passing } = battle;
  const unit = chosenOf(battle, shootersOf(battle));
  const enemies = unit ? battle.enemiesOf(unit) : [];
  if (!enemies.length) return { headline: "There is nobody to fire at.", content: roster(battle, shootersOf(battle), unit) };
  const order = state.orders[unit.id];
  const attacker = turned(unit, order);
  const sights = new Map(await Promise.all(enemies.map(async (enemy) => [enemy.id, await sighting(battle, attacker, enemy)])));
  const target = battle.unit(passing.target ?? fireOf(order)[0]?.target) ?? enemies.find(({ id }) => sights.get(id).answer.visible) ?? enemies[0];
  const isIndirect = order?.fire?.[target.id]?.indirect;
  const guns = await armed(battle, unit);
  const asked = salvoOf(battle, attacker, sights);
  const [advice, shots, salvo] = await Promise.all([
    adviceOn(battle, attacker, target, isIndirect),
    shotsOf(battle, attacker, guns, { unit: target, indirect: isIndirect ? {} : undefined }),
    asked && battle.answer(asked),
  ]);
  const aimed = salvo && salvo.targets[asked.body.targets.findIndex((shot) => shot.unit.id === target.id)];
  const seen = ({ id }) => `Range ${sights.get(id).answer.range}, ${sights.get(id).answer.visible ? `${sights.get(id).answer.arc} arc` : "out of sight"}`;
  const hold = () => {
    state.orders[unit.id] = {};
    battle.edited(`holding the fire of ${unit.name}`);
  };
  const waiting = undecided(battle).length;
  return {
    headline: waiting ? `Declare fire: ${count(waiting, "unit")} with no order yet.` : "Every unit has its order. Fire when ready.",
    request: asked || undefined,
    marks: {
      sight: sights.get(target.id).mark,
      aims: Object.entries(state.orders).flatMap(([id, own]) => fireOf(own).map((fire) => [id, fire.target].map((end) => battle.unit(end).position.hex))),
    },
    content: [
      card("Who fires", null, roster(battle, shootersOf(battle), unit, (own) => noteOn(battle, own))),
      card(
        `${unit.name} fires at`,
        null,
        unitOptions("target", "Targets", enemies, target, ({ id }) => battle.pass({ target: id }), seen),
        sights.get(target.id).content,
        checks(
          unit.type === "mech" && fields.select(`/orders/${unit.id}/twist`, "Torso", TWISTS, { quiet: true }),
          fields.check(`/orders/${unit.id}/fire/${target.id}/indirect`, "Indirect fire"),
        ),
      ),
      adviceCard(battle, fields, { unit, target, guns, advice }),
      card(
        "Weapons",
        { id: "guns" },
        gunRows(battle, fields, { unit, target, guns, shots }),
        h("p", { class: "chips" }, button("hold-fire", "Hold fire", hold), h("small", null, "To split fire, tick other weapons at another target.")),
      ),
      aimed ? salvoPreview({ ...salvo, targets: [aimed] }).content : ruleList(salvo.reasons, "refused"),
      aimed && h("p", { class: "hint" }, "These odds are for this order alone. TAG, spotting and anti-missile fire in other orders can change them."),
    ],
  };
}
