// Who is in the fight. A fighter is `{side, combatant, spells, orders}`, and only its `combatant` is the API's.

import { thawed } from "../snapshots.js";

export const SIDES = { party: "The party", foes: "The foes" };

const READY = [
  {
    side: "party",
    combatant: {
      id: "c1",
      name: "Brenna",
      profession: "fighter",
      level: 5,
      stats: { strength: 92, quickness: 82 },
      bonuses: { strength: 15, quickness: 10 },
      hits: { max: 95 },
      armor: { type: 13, worn: ["helmet", "chest", "abdomen"] },
      shield: "normal",
      weapon: { table: "broadsword", ranks: 14, quality: 10 },
    },
    spells: [],
    orders: { does: "melee", target: "c4", parry: 30 },
  },
  {
    side: "party",
    combatant: {
      id: "c2",
      name: "Wil",
      profession: "ranger",
      level: 4,
      stats: { strength: 66, quickness: 90 },
      bonuses: { agility: 15, quickness: 15 },
      hits: { max: 55 },
      armor: { type: 5, worn: [] },
      weapon: { table: "rapier", ranks: 8 },
      missile_weapon: { table: "long bow", kind: "bow", ranks: 11 },
    },
    spells: [],
    orders: { does: "missile", target: "c5", fire_a: { target: "c5", range_feet: 60 } },
  },
  {
    side: "party",
    combatant: {
      id: "c3",
      name: "Ysolde",
      level: 8,
      stats: { strength: 45, quickness: 75 },
      bonuses: { quickness: 10 },
      hits: { max: 42 },
      armor: { type: 2, worn: [] },
      power_points: 32,
      weapon: { table: "quarterstaff", kind: "two_handed", ranks: 5 },
    },
    spells: [
      { name: "Shock bolt", kind: "bolt", table: "shock bolt", level: 2, bonus: 55 },
      { name: "Fire ball", kind: "ball", table: "fire ball", level: 8, bonus: 15 },
      { name: "Sleep", kind: "base", level: 3, bonus: 8, effect: { knocked_out: true } },
      { name: "Mend", kind: "other", level: 3, effect: { heals: { hits: 15, bleeding: 2 } } },
    ],
    orders: { does: "spell", target: "c6", bolt: { target: "c6", range_feet: 40 } },
  },
  {
    side: "foes",
    combatant: {
      id: "c4",
      name: "Orc chief",
      level: 5,
      stats: { strength: 95, quickness: 60 },
      bonuses: { quickness: 10 },
      hits: { max: 80 },
      armor: { type: 10, worn: ["helmet", "chest"] },
      shield: "target",
      weapon: { table: "battle axe", ob: 85 },
    },
    spells: [],
    orders: { does: "melee", target: "c1", parry: 20 },
  },
  {
    side: "foes",
    combatant: {
      id: "c5",
      name: "Orc raider",
      level: 2,
      stats: { strength: 75, quickness: 55 },
      hits: { max: 45 },
      armor: { type: 7, worn: [] },
      weapon: { table: "mace", ob: 50 },
      second_weapon: { table: "dagger", ob: 40 },
    },
    spells: [],
    orders: { does: "melee", target: "c1" },
  },
  {
    side: "foes",
    combatant: {
      id: "c6",
      name: "Wolf",
      level: 3,
      stats: { strength: 70, quickness: 95 },
      db: 25,
      hits: { max: 50 },
      armor: { type: 3, worn: [] },
      weapon: { table: "bite", kind: "natural", ob: 55, max_result: 120 },
    },
    spells: [],
    orders: { does: "melee", target: "c2" },
  },
];

export const readyFighters = () => thawed(READY);

export const idOf = (fighter) => fighter.combatant.id;

export const indexOf = ({ fighters }, id) => fighters.findIndex((fighter) => idOf(fighter) === id);

/** A name for each id. Two of one name are told apart by a number. */
export function namesOf({ fighters }) {
  const names = new Map();
  for (const { combatant } of fighters) names.set(combatant.id, unlike(combatant.name?.trim() || "Unnamed", [...names.values()]));
  return names;
}

function unlike(name, taken) {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.includes(free); number += 1) free = `${stem} ${number}`;
  return free;
}

/** Put a copy of `model` at `index`, with an id and a name of its own. */
function enlist(state, model, index) {
  const fighter = thawed(model);
  fighter.combatant.id = `c${Math.max(0, ...state.fighters.map((each) => Number(idOf(each).slice(1)))) + 1}`;
  fighter.combatant.name = unlike(fighter.combatant.name ?? "Unnamed", [...namesOf(state).values()]);
  state.fighters.splice(index, 0, fighter);
  state.selected = idOf(fighter);
}

export function add(state, side, weapon) {
  const combatant = { name: side === "party" ? "Companion" : "Foe", level: 1, hits: { max: 40 }, weapon: { ...weapon, ob: 50 } };
  const foe = state.fighters.find((fighter) => fighter.side !== side);
  enlist(state, { side, combatant, spells: [], orders: { does: "melee", target: foe && idOf(foe) } }, state.fighters.length);
}

export const copy = (state, index) => enlist(state, state.fighters[index], index + 1);

/** The places in a fighter's orders that each name one foe as their `target`. */
export const aimsOf = (orders) => [orders, orders.fire_a, orders.fire_b, orders.bolt].filter(Boolean);

export function remove(state, index) {
  const id = idOf(state.fighters.splice(index, 1)[0]);
  for (const { orders } of state.fighters) {
    for (const aim of aimsOf(orders)) if (aim.target === id) delete aim.target;
    for (const name of ["shield_against", "next_target"]) if (orders[name] === id) delete orders[name];
    delete orders.area?.[id];
  }
}
