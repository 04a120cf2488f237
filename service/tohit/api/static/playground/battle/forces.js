// The two forces before the fight. An entry of `state.units` is {id, team, model, name, gunnery, piloting, position, switches}.

import { Problem } from "../api.js";
import { thawed } from "../snapshots.js";
import { distance, hexAt, isOn } from "./map/hexes.js";
import { Terrain } from "./map/terrain.js";

export const TEAMS = ["Red", "Blue"];

// On a large board the forces still begin within reach of each other.
const ROWS_FROM_THE_MIDDLE = 5;
const SEARCHED = 12;

export function enlist({ state, field }, team, model) {
  const numbers = state.units.filter((unit) => unit.team === team).map(({ id }) => Number(id.slice(1)));
  const entry = { id: `${team[0]}${Math.max(0, ...numbers) + 1}`, team, model, position: freePlace(field, team, state.units) };
  state.units.push(entry);
  return entry;
}

/** After a change of board. A unit stays where it is if that is open ground. */
export function redeploy({ state, field: board }) {
  const terrain = new Terrain(board);
  for (const unit of state.units) {
    if (!isOn(board, unit.position.hex) || !terrain.isOpen(unit.position.hex)) unit.position = freePlace(board, unit.team, state.units);
  }
}

const around = (middle, most) => Array.from({ length: 2 * SEARCHED + 1 }, (_, index) => middle - SEARCHED + index).filter((each) => each >= 1 && each <= most);

function freePlace(board, team, units) {
  const [terrain, isNorth] = [new Terrain(board), team === TEAMS[0]];
  const middle = Math.ceil(board.height / 2);
  const [column, row] = [Math.ceil(board.width / 2), isNorth ? Math.max(middle - ROWS_FROM_THE_MIDDLE, 1) : Math.min(middle + ROWS_FROM_THE_MIDDLE, board.height)];
  const taken = new Set(units.map(({ position }) => position.hex));
  const places = around(column, board.width).flatMap((x) =>
    around(row, board.height).map((y) => {
      const hex = hexAt(x, y);
      return { hex, cost: 1000 * taken.has(hex) + 100 * !terrain.isOpen(hex) + distance(hex, hexAt(column, row)) + 2 * Math.abs(y - row) };
    }),
  );
  return { hex: places.toSorted((a, b) => a.cost - b.cost)[0].hex, facing: isNorth ? 3 : 0 };
}

/** `switches` says of some systems whether they are to be on. */
export const switchedOn = (unit, switches = {}) =>
  [...new Set([...unit.switched_on, ...Object.keys(switches)])].filter((name) => switches[name] ?? true);

/** The units as a game takes them. Those of one name are told apart by their labels. */
export function mustered({ state, hangar }) {
  const nameOf = ({ name, model }) => name?.trim() || hangar.model(model).unit.name;
  return state.units.map((entry) => {
    const { id, team, position, gunnery, piloting, switches } = entry;
    const unit = thawed(hangar.model(entry.model).unit);
    const isShared = state.units.some((other) => other !== entry && nameOf(other) === nameOf(entry));
    const name = isShared ? `${nameOf(entry)} (${id})` : nameOf(entry);
    const skills = { gunnery: gunnery ?? unit.gunnery, piloting: piloting ?? unit.piloting };
    return { ...unit, ...skills, id, team, name, position: { ...position }, switched_on: switchedOn(unit, switches) };
  });
}

export function checkForces({ units }) {
  const empty = TEAMS.find((team) => !units.some((unit) => unit.team === team));
  if (empty) throw Problem.at(`/forces/${empty}`, `${empty} needs a unit.`);
}
