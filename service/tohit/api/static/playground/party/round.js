// Playing a round, which may halt for the book, for a ruling, or for the melee to be declared.
//
// A round that has halted is `state.playing`: `{body, cuts, phases, judged, effects}`, and one of `needs` (cells to
// read), `matter` (an event to rule on) and `so_far` (everyone at the pause). `typed` is what has been entered for it.
// Each request is the first one again, with the same seed and every reading so far.

import { post, Problem } from "../api.js";
import { combatantsOf, declaring, placing, WEAPONS, whoIsOut, withinLimits, withoutTables } from "./asking.js";
import { readingOf } from "./book.js";
import { idOf, indexOf, namesOf } from "./fighters.js";
import { entriesOf, openMatter, rulingOf, withoutTwins } from "./judging.js";
import { rulesOf } from "./options.js";
import { carryOver, meleeOf } from "./orders.js";

const PATH = "rolemaster/rounds";
const LAST_VOLLEY = 8;

export function requestOf(body, pack) {
  return { path: PATH, body: { ...body, combatants: pack.length ? body.combatants : body.combatants.map(withoutTables), pack } };
}

/** The body of the coming round, bar the tables. */
export function bodyOf(state, combatants) {
  const seed = state.dice?.seed && `${state.dice.seed}, round ${state.round}`;
  const stop_after_phase = state.pause ? LAST_VOLLEY : undefined;
  return { combatants, ...rulesOf(state), ask_readings: true, readings: [], dice: { seed }, stop_after_phase };
}

/** Take the round as far as it goes. Returns the entries for the log. */
export async function advance(state, pack) {
  const { playing } = state;
  if (!playing) return begin(state, pack);
  if (playing.so_far) return meleeLate(state, pack);
  const { needs, matter, typed, body } = playing;
  const at = (index) => `/playing/typed/${index}`;
  const added = needs
    ? needs.map((need, index) => readingOf(need, typed[index], at(index)))
    : entriesOf(matter).map((entry, index) => rulingOf(entry, typed[index]));
  if (matter) playing.judged.push(...added.map(({ key }) => key));
  const earlier = body.readings.filter(({ key }) => !added.some((reading) => reading.key === key));
  body.readings = [...earlier, ...added];
  const places = Object.fromEntries(added.map((_, index) => [`/readings/${earlier.length + index}`, at(index)]));
  return placing(send(state, pack), places);
}

async function begin(state, pack) {
  if (!state.fighters.length) throw Problem.at("/fighters", "Add a combatant first.");
  const [standing, rules] = [combatantsOf(state), rulesOf(state)];
  const out = await whoIsOut(standing, state.ignore);
  const { combatants, cuts } = await withinLimits(declaring(state, standing, out, rules.options), rules);
  state.playing = { body: bodyOf(state, combatants), cuts: [...cuts.values()], judged: [], effects: [] };
  return send(state, pack);
}

/** Declare the melee afresh. A shield that has been in the way of an attack goes on facing as it did. */
async function meleeLate(state, pack) {
  const { playing } = state;
  const { body } = playing;
  const casts = (id) => body.combatants.find((caster) => caster.id === id).action.cast?.spell.kind;
  const isAimed = ({ kind, actor }) => kind === "fire" || (kind === "spell_attack" && casts(actor) === "bolt");
  const shots = playing.phases.flatMap((phase) => phase.events).filter((event) => event.status === "resolved" && isAimed(event));
  const late = body.combatants.map((combatant, index) => {
    if (!combatant.action) return combatant;
    const { target, shield_against } = combatant.action;
    const met = combatant.shield ? shots.find((shot) => shot.target === combatant.id) : undefined;
    const none = { target: undefined, parry: 0, flank: false, rear: false, charging: false, first_round: false, next_target: undefined, shield_bash: false };
    const faced = shield_against ?? (met && (target ?? met.actor));
    return { ...combatant, action: { ...combatant.action, ...none, ...meleeOf(state.fighters[index], body.options), shield_against: faced } };
  });
  const { options, option_values, ignore } = body;
  const { combatants, cuts } = await withinLimits(late, { options, option_values, ignore });
  const check = await post(PATH, requestOf({ ...body, combatants }, pack).body);
  const told = (phases) => phases.flatMap((phase) => phase.events.map(({ summary }) => summary)).join();
  if (told(check.phases) !== told(playing.phases)) {
    const remedy = "Put the declaration back, or abandon the round and declare it from the start.";
    throw Problem.at("/playing", `That melee would change a throw or a shot that has already landed. ${remedy}`);
  }
  Object.assign(playing, { body: { ...body, combatants, stop_after_phase: undefined }, cuts: [...cuts.values()] });
  return send(state, pack);
}

async function send(state, pack) {
  const { body, cuts, judged, effects } = state.playing;
  const answer = await post(PATH, requestOf(body, pack).body);
  body.dice = { seed: answer.seed };
  const matter = openMatter(answer.phases, judged);
  const phases = toldPhases(answer.phases, matter);
  if (!matter && answer.status === "resolved") return finish(state, answer, { request: requestOf(body, pack), phases });
  const halt = matter ? { matter } : { needs: answer.needs_readings, so_far: answer.combatants_so_far };
  const typed = (matter ? entriesOf(matter) : (halt.needs ?? [])).map(() => ({}));
  state.playing = { body, cuts, judged, effects, phases, typed, ...halt };
  return [];
}

/** The phases in which something happened. What follows a `matter` hangs on its ruling, and is left out. */
function toldPhases(phases, matter) {
  const all = phases.flatMap(({ events }) => events);
  const known = new Set(matter ? all.slice(0, all.indexOf(matter) + 1) : all);
  return phases
    .map((phase) => ({ ...phase, events: phase.events.filter((event) => known.has(event)).map(withoutTwins) }))
    .filter(({ events }) => events.length);
}

async function finish(state, { combatants, summary, notes, sources }, told) {
  const { cuts, effects } = state.playing;
  const names = namesOf(state);
  const named = (label) => label.replace(/^(c\d+)[\w.]*(?=: )/, (_, id) => names.get(id));
  const entry = { ...told, sources, summary: `Round ${state.round}: ${summary.replace("The round ends: ", "")}` };
  entry.notes = notes.map((note) => ({ ...note, label: named(note.label) }));
  for (const [index, combatant] of combatants.entries()) takeBack(state.fighters[index], combatant);
  delete state.playing;
  state.round += 1;
  const rulings = await applyAll(state, effects);
  const out = await whoIsOut(combatantsOf(state), state.ignore);
  const turned = state.fighters.flatMap((fighter) => {
    const foe = carryOver(fighter, state.fighters, out);
    return foe ? [`${names.get(idOf(fighter))} turns to ${names.get(foe)} for the next round.`] : [];
  });
  return [{ ...entry, remarks: [...cuts, ...turned] }, ...rulings];
}

/** Keep a combatant that the server returned, under its own name and with its own tables. */
function takeBack(fighter, combatant) {
  const weapons = WEAPONS.filter((slot) => combatant[slot]);
  const before = fighter.combatant;
  const own = weapons.map((slot) => [slot, { ...combatant[slot], name: before[slot].name, table: before[slot].table }]);
  fighter.combatant = { ...combatant, name: before.name, ...Object.fromEntries(own) };
}

/** Apply `[{id, effect}]` between two rounds, in order. Returns their entries for the log. */
export async function applyAll(state, [first, ...rest]) {
  if (!first) return [];
  const index = indexOf(state, first.id);
  const { request, answer } = await tryEffect(state, first);
  takeBack(state.fighters[index], answer.combatant);
  return [{ summary: answer.summary, notes: answer.notes, request }, ...(await applyAll(state, rest))];
}

export async function tryEffect(state, { id, effect }) {
  const index = indexOf(state, id);
  const request = { path: "rolemaster/effects", body: { combatant: combatantsOf(state)[index], effect, last_round: true, ...rulesOf(state) } };
  const places = { "/combatant": `/combatants/${index}`, "/effect": "/ruling/effect" };
  return { request, answer: await placing(post(request.path, request.body), places) };
}
