// A fighter's orders: what the form keeps of each kind of turn, the `action` that they come to, and what outlasts a round.

import { Problem } from "../api.js";
import { pick } from "../pointer.js";
import { effectOf, filled } from "./effect.js";
import { aimsOf, idOf } from "./fighters.js";

export const TURNS = [
  ["melee", "Melee"],
  ["missile", "Shoot or throw"],
  ["missile_melee", "Shoot, then melee"],
  ["spell", "Cast a spell"],
  ["prepare", "Prepare a spell"],
  ["wait", "No attack"],
];
export const VOLLEYS = ["fire_a", "fire_b"];

export const melees = ({ does }) => does === "melee" || does === "missile_melee";
export const shoots = ({ does }) => does === "missile" || does === "missile_melee";
export const spellOf = ({ orders, spells }) => spells[orders.spell ?? 0];

/** What belongs to a melee, and may be declared once the arrows have landed. */
export function meleeOf({ orders }, options) {
  if (!melees(orders) || !orders.target) return {};
  const optional = { changing_targets: "next_target", shield_bash: "shield_bash", bare_hand_attacks: "bare_hands" };
  const names = Object.entries(optional).flatMap(([option, name]) => (options.includes(option) ? [name] : []));
  return filled(pick(orders, ["target", "parry", "flank", "rear", "charging", "first_round", ...names]));
}

/** `at` is the fighter's pointer, and `options` are the optional rules that are on. */
export function actionOf(fighter, at, options) {
  const { orders } = fighter;
  const shots = shoots(orders) ? VOLLEYS.filter((volley) => orders[volley]?.target) : [];
  const attempts = ["maneuver", "final_orientation"].filter((name) => orders[name]?.difficulty);
  return {
    ...filled(pick(orders, ["moved_percent", "readying", "missile_parry", "shield_against", ...attempts])),
    ...meleeOf(fighter, options),
    ...Object.fromEntries(shots.map((volley) => [volley, { flank: false, rear: false, ...orders[volley] }])),
    ...(options.includes("reloading") && orders.reload && { reload: true }),
    ...(orders.does === "prepare" && { spell: "preparing" }),
    ...(orders.does === "spell" && casting(fighter, at)),
  };
}

function casting(fighter, at) {
  const spell = spellOf(fighter);
  if (!spell) throw Problem.at(`${at}/orders/does`, "Add a spell first, under Spells.");
  const targets = targetsOf(spell, fighter.orders);
  if (spell.kind === "other") {
    const modifiers = spell.modifier?.value ? [{ ...spell.modifier, label: spell.name }] : [];
    const spell_effects = targets.map(({ target }) => ({ target, effect: effectOf(spell.effect), modifiers }));
    return { spell: "casting", spell_level: spell.level ?? 1, spell_effects };
  }
  if (!targets.length) throw Problem.at(`${at}/orders/spell`, "Choose whom the spell is cast at.");
  const own = spell.kind === "base" ? { realm: spell.realm, effect: effectOf(spell.effect) } : pick(spell, ["table", "slaying"]);
  return { cast: { spell: { ...pick(spell, ["kind", "name", "level", "bonus"]), ...own }, targets } };
}

function targetsOf({ kind }, { bolt, area = {} }) {
  if (kind === "bolt") return bolt?.target ? [bolt] : [];
  const details = ["range_feet", kind === "ball" ? "center" : "willing"];
  return Object.entries(area).flatMap(([target, aim]) => (aim.chosen ? [{ target, ...pick(aim, details) }] : []));
}

/** Keep what a player would, and turn from a fallen foe to one who stands. Returns the id of a new target. */
export function carryOver(fighter, fighters, out) {
  const { orders } = fighter;
  const kept = ["does", "target", "parry", "spell", "bolt", "area", "bare_hands", "shield_bash"];
  const shots = VOLLEYS.map((volley) => [volley, orders[volley] && pick(orders[volley], ["target", "range_feet"])]);
  const inUse = () => {
    const now = fighter.orders;
    const bolts = now.does === "spell" && spellOf(fighter)?.kind === "bolt";
    return [melees(now) && now, ...(shoots(now) ? [now.fire_a, now.fire_b] : []), bolts && now.bolt];
  };
  fighter.orders = filled({ ...pick(orders, kept), ...Object.fromEntries(shots) });
  const next = fighters.find((other) => other.side !== fighter.side && !out.has(idOf(other)));
  const lost = next ? aimsOf(fighter.orders).filter(({ target }) => out.has(target)) : [];
  for (const aim of lost) aim.target = idOf(next);
  return !out.has(idOf(fighter)) && lost.some((aim) => inUse().includes(aim)) ? idOf(next) : null;
}
