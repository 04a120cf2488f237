// A duel's turn, played through `turns` one attack at a time. Each step changes the state, and gives entries for the log.
//
// `state.attacker` and `state.target` are the units as they stand. `state.turn` has:
//   number
//   phase       the next phase to play, once an attack has been made
//   seed        that of its last attack, which also rolls its end
//   moves       by unit, the move that it has rolled or attacked with
//   gettingUp   the units that fell, and may try again to stand
//   open        the last phase played: {phase, from, units, orders, told, shown}. The other side's attack joins it,
//               and it is played again from its `units` with the same seed, so that the two are simultaneous.

import { post, Problem } from "../api.js";
import { pick } from "../pointer.js";
import { aimOf, MOVE, newTurn, SIDES } from "./sides.js";
import { hitsOn, toldOf } from "./story.js";
import { chosenWeapons, equipped } from "./weapons.js";

const TURNS = "battletech/turns";
const BLOWS = "battletech/physical-attacks";
const IN_THE_FORM = ["name", "gunnery", "piloting", "terrain", "heat", "prone", "immobile", "shutdown", "skidding", ...MOVE];
const WORDING = new Set(["summary", "label", "items", "ignored", "notes"]);
const LONGEST_SEED = 200;

const phaseOf = ({ attack }) => (attack === "weapons" ? "weapons" : "physical");
const eventsOf = (phases) => phases.flatMap(({ events }) => events);
const byId = (units) => Object.fromEntries(units.map((unit) => [unit.id, unit]));
const unitsOf = (state) => SIDES.map((side) => state[side]);
const named = (unit) => ({ ...unit, name: unit.name ?? `The ${unit.id} unit` });
const rulesOf = (state) => pick(state, ["edition", "ignore"]);

/** An event's dice and results, however they are worded. */
const gist = (event) => JSON.stringify(event, (name, value) => (WORDING.has(name) || value === null || value?.length === 0 ? undefined : value));

/** A typed seed gives each step its own dice. */
function nextSeed({ dice, steps }) {
  return dice?.seed && (steps ? `${[...dice.seed].slice(-LONGEST_SEED).join("")}/${steps}` : dice.seed);
}

function turnRequest(state, { units = unitsOf(state), from, through, orders = [], seed = nextSeed(state), ...game }) {
  const stored = { ...rulesOf(state), turn: state.turn.number, phase: from, units: units.map(named), ...game };
  return { path: TURNS, body: { game: stored, orders, through, dice: { seed } } };
}

const send = ({ path, body }) => post(path, body);

/** With no map, standing still is no news, and the duel goes on after a victory. */
function news(phases, isNew = () => true) {
  const isIdle = ({ kind, move }) => kind === "victory" || move?.movement === "stationary";
  return toldOf(phases.map(({ phase, events }) => ({ phase, events: events.filter((event) => !isIdle(event) && isNew(event)) })));
}

function entryOf(state, { path, body }, { seed }, phases, opening = []) {
  const told = eventsOf(phases).filter(({ kind, status }) => kind !== "charge" || status !== "resolved");
  return {
    summary: [...opening, ...told.map(({ summary }) => summary)].join(" "),
    request: { path, body: { ...body, dice: { seed } } },
    names: Object.fromEntries(unitsOf(state).map((unit) => [unit.id, named(unit).name])),
    phases,
  };
}

function take(state, units, phases) {
  for (const side of SIDES) {
    const { id, name } = state[side];
    state.opening[id] ??= pick(state[side], MOVE);
    state[side] = { ...(byId(units)[id] ?? state[side]), name };
    state.struck[id] = hitsOn(phases, id).map((hit) => pick(hit, ["location", "rear", "damage"]));
  }
  state.steps += 1;
}

// The end of a turn

function endingRequest(state) {
  const { moves, phase, seed } = state.turn;
  // A move that has been changed since it was used is meant for the next turn.
  const asMoved = (unit) => ({ ...unit, ...(unit.id in moves && pick(moves[unit.id], MOVE)) });
  return turnRequest(state, { units: unitsOf(state).map(asMoved), from: phase ?? "heat", through: "heat", seed });
}

/** A unit that is still up and able is taken to move the same way again. */
async function withMove(state, unit, move) {
  const { reasons, walk } = await post("battletech/unit-status", { ...rulesOf(state), unit });
  return reasons.length || unit.prone || walk?.total === 0 ? unit : { ...unit, ...move };
}

export async function passTurn(state) {
  const request = endingRequest(state);
  const answer = await send(request);
  const phases = news(answer.phases);
  take(state, await Promise.all(answer.game.units.map((unit, index) => withMove(state, unit, pick(state[SIDES[index]], MOVE)))), phases);
  const entry = entryOf(state, request, answer, phases, [`Turn ${state.turn.number} ends.`]);
  state.turn = newTurn(answer.game.turn);
  return entry;
}

// Moves that call for a roll

export const hasMoved = ({ turn }, { id }) => Boolean(turn.phase) || (id in turn.moves && !turn.gettingUp.includes(id));

/** The one unit is ordered to make the move that the form gives it, or else to stand up. */
function moveRequest(state, side) {
  const unit = state[side];
  const goesOn = state.turn.gettingUp.includes(unit.id);
  const move = unit.prone ? { steps: ["stand_up"], movement: unit.movement === "ran" ? "ran" : "walked" } : pick(unit, MOVE);
  const units = [goesOn ? { ...unit, ...state.turn.moves[unit.id] } : { ...unit, movement: null, hexes_moved: null }];
  const orders = [{ unit: unit.id, move }];
  return turnRequest(state, { units, orders, from: "movement", through: "next_move", may_go_on: goesOn ? unit.id : null });
}

/** Whether the move in the form calls for dice that have not been rolled. */
export async function moveNeedsDice(state, side) {
  const unit = state[side];
  if (unit.prone || hasMoved(state, unit) || (unit.movement ?? "stationary") === "stationary") return false;
  const { body } = moveRequest(state, side);
  return (await post(TURNS, { ...body, dice: { missing: "ask" } })).status === "needs_dice";
}

export async function rollMove(state, side) {
  const entries = hasMoved(state, state[side]) ? [await passTurn(state)] : [];
  const request = moveRequest(state, side);
  const answer = await send(request);
  const phases = news(answer.phases);
  if (!eventsOf(phases).length) return entries;
  if (eventsOf(phases)[0].status === "resolved") {
    const { turn } = state;
    const { id } = state[side];
    take(state, answer.game.units, phases);
    turn.moves[id] = pick(state[side], MOVE);
    turn.gettingUp = [...turn.gettingUp.filter((each) => each !== id), ...(answer.game.may_go_on ? [id] : [])];
  }
  return [...entries, entryOf(state, request, answer, phases)];
}

// Attacks

/** Whether the attack joins the phase that was played last. */
function joins(state) {
  const { attack, attacker, limb, turn: { open } } = state;
  if (open?.phase !== phaseOf(state) || attack === "accidental_fall") return false;
  const own = open.orders.find(({ unit }) => unit === attacker.id);
  return !own || (attack === "punch" && Boolean(limb) && own.physical.every((blow) => blow.attack === attack && blow.limb !== limb));
}

/** Whether this turn has no place left for the attack. */
export function waitsForNextTurn(state) {
  const { phase } = state.turn;
  return Boolean(phase) && phase !== phaseOf(state) && !joins(state);
}

/** The units as the attack's phase began, with what has been typed since. */
function unitsBefore(state) {
  if (!joins(state)) return unitsOf(state);
  const { units, shown } = state.turn.open;
  return SIDES.map((side) => {
    const now = state[side];
    const typed = IN_THE_FORM.filter((name) => (now[name] ?? null) !== (shown[now.id][name] ?? null));
    return equipped({ ...units[now.id], ...pick(now, typed) }, aimOf(state, side).weapons);
  });
}

function aim(state) {
  if (state.attack !== "weapons") return pick(state, ["attack", "limb", "side", "elevation"]);
  const weapons = chosenWeapons(state.weapons);
  // To the API an empty list means every weapon.
  if (!weapons.length) throw Problem.at("/weapons", "Choose at least one weapon.");
  return { ...pick(state, ["range", "side", "arc", "intervening", "partial_cover"]), weapons };
}

/** The attack by itself, as its own route takes it. */
function loneRequest(state) {
  const [attacker, target] = unitsBefore(state).map(named);
  return state.attack === "weapons"
    ? { path: "battletech/weapon-attacks", body: { ...rulesOf(state), attacker, targets: [{ ...aim(state), unit: target }] } }
    : { path: BLOWS, body: { ...rulesOf(state), ...aim(state), attacker, target } };
}

function replayRequest(state) {
  const { open: { from, phase, orders }, seed } = state.turn;
  return turnRequest(state, { units: unitsBefore(state), from, through: phase, orders, seed });
}

function attackRequest(state) {
  if (state.attack === "accidental_fall") return { path: BLOWS, body: { ...loneRequest(state).body, dice: { seed: nextSeed(state) } } };
  const through = phaseOf(state);
  // A charge is declared with the move.
  const from = state.turn.phase ?? (through === "weapons" ? through : "movement");
  const { body } = joins(state) ? replayRequest(state) : turnRequest(state, { from, through });
  const [unit, part] = [state.attacker.id, through === "weapons" ? "fire" : "physical"];
  const own = body.orders.find((order) => order.unit === unit);
  const order = { unit, [part]: [...(own?.[part] ?? []), { ...aim(state), target: state.target.id }] };
  return { path: TURNS, body: { ...body, orders: [...body.orders.filter((each) => each !== own), order] } };
}

export const firstRequest = (state) => (waitsForNextTurn(state) ? endingRequest(state) : attackRequest(state));

async function checkThatRollsStand(state) {
  if (!joins(state)) return;
  const { phases } = await send(replayRequest(state));
  if (eventsOf(news(phases)).map(gist).join() !== state.turn.open.told.join()) {
    throw Problem.at("", "A change that you have made would alter the attack already rolled in this phase. Take it back, or go to the next turn.");
  }
}

/** The request for the odds of the attack. The state must be a copy, for it may be moved on to the next turn. */
export async function oddsRequest(state) {
  if (waitsForNextTurn(state)) await passTurn(state);
  await checkThatRollsStand(state);
  const { path, body } = loneRequest(state);
  return { path: `${path}/preview`, body };
}

export async function rollAttack(state) {
  const entries = waitsForNextTurn(state) ? [await passTurn(state)] : [];
  await checkThatRollsStand(state);
  return [...entries, ...(await (state.attack === "accidental_fall" ? rollFall(state) : rollOrder(state)))];
}

async function rollOrder(state) {
  const { turn, attacker } = state;
  const request = attackRequest(state);
  const before = joins(state) ? turn.open.told : [];
  const answer = await send(request);
  const phases = news(answer.phases, (event) => !before.includes(gist(event)));
  const entry = entryOf(state, request, answer, phases);
  const made = eventsOf(phases).findLast(({ kind, actor, status }) => actor === attacker.id && status === "resolved" && /_attack|tag/.test(kind));
  // An attack that is refused uses nothing up.
  if (!made) return [entry];
  const { game, orders, through } = request.body;
  if (state.attack === "punch") orders.at(-1).physical.at(-1).limb ??= made.blow.limb;
  const told = eventsOf(news(answer.phases)).map(gist);
  turn.moves[attacker.id] = pick(attacker, MOVE);
  take(state, answer.game.units, phases);
  const shown = Object.fromEntries(unitsOf(state).map((unit) => [unit.id, pick(unit, IN_THE_FORM)]));
  const open = { phase: through, from: game.phase, units: byId(game.units), orders, told, shown };
  Object.assign(turn, { phase: answer.game.phase, seed: answer.seed, open });
  return [{ ...entry, revises: before.some((each) => !told.includes(each)) }];
}

/** Falling on a unit is no order in a game. It is rolled by itself, and then ends the physical phase. */
async function rollFall(state) {
  const request = attackRequest(state);
  const blow = await send(request);
  const { attacker, target, events: effects } = blow;
  const event = { ...pick(blow, ["status", "summary", "reasons", "notes", "roll", "fall"]), kind: "physical_attack", actor: attacker.id, target: target.id, effects };
  event.blow = pick(blow, ["to_hit", "damage", "troopers_lost", "attacker_damage", "hit", "hits", "attacker_hits"]);
  const struck = toldOf([{ phase: "physical", events: [event] }]);
  const entry = entryOf(state, request, blow, struck);
  if (blow.status !== "resolved") return [entry];
  const closing = turnRequest(state, { units: [attacker, target], from: "physical", through: "physical", seed: blow.seed });
  const answer = await send(closing);
  const rolls = news(answer.phases);
  take(state, answer.game.units, [...struck, ...rolls]);
  Object.assign(state.turn, { phase: answer.game.phase, seed: answer.seed, open: undefined });
  return rolls.length ? [entry, entryOf(state, closing, answer, rolls)] : [entry];
}
