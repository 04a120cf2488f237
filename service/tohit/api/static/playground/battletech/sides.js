// The two units of a duel: fielding, repairing and swapping them.
//
// How the attacker attacks is at the top of the state, and how the target would attack back is in `reply`.

import { pick } from "../pointer.js";
import { thawed } from "../snapshots.js";
import { equipped, weaponsOf } from "./weapons.js";

export const SIDES = ["attacker", "target"];
export const MOVE = ["movement", "hexes_moved"];
// What the player chose for a unit, as against what befell it.
const CHOSEN = ["gunnery", "piloting", "terrain", ...MOVE];
const AIM = ["weapons", "side", "arc", "partial_cover", "limb"];

export const otherSide = (side) => (side === "attacker" ? "target" : "attacker");

export const aimOf = (state, side) => (side === "attacker" ? state : state.reply);

export const newTurn = (number) => ({ number, moves: {}, gettingUp: [] });

function undamaged(state, side, model) {
  const { id, ...own } = state[side];
  const chosen = CHOSEN.map((name) => [name, own[name] ?? state.opening[id]?.[name] ?? model.unit[name]]);
  return { ...thawed(model.unit), ...Object.fromEntries(chosen), id };
}

function nameFor(state, side, { unit: { name } }) {
  return state[otherSide(side)].name === name ? `${name} (2)` : name;
}

/** A new unit ends the phase for the other, which keeps its damage. */
export function deploy(state, side, model) {
  const unit = { ...undamaged(state, side, model), name: nameFor(state, side, model) };
  // A skill that came with the last model goes with it.
  if (unit.type !== (state[side].type ?? unit.type)) unit.piloting = model.unit.piloting;
  [state[side], state.models[side], state.fielded[side]] = [unit, model.key, model.key];
  aimOf(state, side).weapons = weaponsOf(unit);
  delete state.struck[unit.id];
  delete state.turn.moves[unit.id];
  delete state.turn.open;
  state.turn.gettingUp = state.turn.gettingUp.filter((id) => id !== unit.id);
}

/** Whether another model in its place would cost the player nothing. */
export function isUntouched(state, side, model) {
  const text = (unit, weapons) => JSON.stringify([Object.entries(unit).filter(([, value]) => value).toSorted(([a], [b]) => a.localeCompare(b)), weapons]);
  const name = state[side].name === `${model.unit.name} (2)` ? state[side].name : model.unit.name;
  const fresh = { ...undamaged(state, side, model), name };
  return !state.turn.open && text(state[side], aimOf(state, side).weapons) === text(fresh, weaponsOf(fresh));
}

export function repair(state, hangar) {
  for (const side of SIDES) {
    const unit = undamaged(state, side, hangar.model(state.fielded[side]));
    state[side] = equipped({ ...unit, name: state[side].name }, aimOf(state, side).weapons);
  }
  Object.assign(state, { turn: newTurn(1), steps: 0, opening: {}, struck: {} });
}

export function swap(state) {
  for (const pair of [state, state.models, state.fielded]) [pair.attacker, pair.target] = [pair.target, pair.attacker];
  Object.assign(state, pick(state.reply, AIM), { reply: pick(state, AIM) });
  state.elevation &&= -state.elevation;
}
