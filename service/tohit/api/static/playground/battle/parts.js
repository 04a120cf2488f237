// What the stages of a fight have in common.

import { ledger } from "../breakdown.js";
import { byId, card, fold, h, svg } from "../dom.js";
import { checks } from "../fields.js";
import { number } from "../format.js";
import { plain } from "../plain.js";
import { ruleButton, ruleList } from "../rules.js";
import { FACINGS } from "./map/hexes.js";
import { token } from "./map/tokens.js";

const PHASES = { initiative: "Initiative", movement: "Move", weapons: "Fire", physical: "Physical", heat: "Heat" };
const FIGURES = { walk: "Walking MP", run: "Running MP", jump: "Jumping MP", gunnery: "To hit, before range and target", piloting: "Piloting roll", heat: "Heat if the turn ended now" };

export const verdict = ({ winner }) => (winner ? `${winner} wins` : "It is a draw");

export const progress = ({ game, outcome }) =>
  outcome
    ? h("p", { id: "progress", class: "progress won" }, verdict(outcome))
    : h(
        "p",
        { id: "progress", class: "progress" },
        h("b", null, `Turn ${game.turn}`),
        Object.entries(PHASES).map(([phase, label]) => h("span", { "aria-current": phase === game.phase && "step" }, label)),
      );

/** On a narrow screen the log is far below the map. */
export function latest(entry) {
  const toLog = () => {
    byId("log").focus({ preventScroll: true });
    byId("log").scrollIntoView();
  };
  return entry && h("p", { class: "latest" }, h("span", null, plain(entry.summary)), button("to-log", "See the dice", toLog));
}

export const emblem = ({ id, team, destroyed }) =>
  svg("svg", { class: "hexes emblem", viewBox: "-17 -17 34 34", "aria-hidden": "true" }, token({ id, team, destroyed }));

/** One of several things to choose from. */
export const option = (id, isOn, onclick, content, attributes) =>
  h("button", { id, type: "button", class: "option", "aria-pressed": String(isOn), onclick, ...attributes }, content);

export const button = (id, label, onclick) => h("button", { id, type: "button", class: "small", onclick }, label);

/** Units to choose from, each with what `noteOn(unit)` says. */
export const unitOptions = (name, label, units, current, pick, noteOn) =>
  h(
    "div",
    { class: "options units", role: "group", "aria-label": label },
    units.map((unit) =>
      option(`${name}-${unit.id}`, unit.id === current?.id, () => pick(unit), [emblem(unit), h("span", null, unit.name, " ", h("small", null, noteOn?.(unit)))]),
    ),
  );

export const roster = (battle, units, current, noteOn) => unitOptions("pick", "Units", units, current, (unit) => battle.select(unit), noteOn);

/** The chosen unit if it is among these, or else the first of them, which becomes the chosen one. */
export function chosenOf({ passing }, units) {
  const unit = units.find(({ id }) => id === passing.chosen) ?? units[0];
  passing.chosen = unit?.id;
  return unit;
}

/** `noteOn(facing)` is a caption, or null for a facing that cannot be had. */
export const compass = (current, pick, noteOn = () => "") =>
  h(
    "div",
    { class: "compass", role: "group", "aria-label": "Facing" },
    [4, 5, 0, 1, 2, 3].map((facing) => {
      const note = noteOn(facing);
      const arrow = h("span", { class: "arrow", style: `rotate:${facing * 60}deg` }, "↑");
      const label = `Face ${FACINGS[facing]}${note ? `, ${note}` : ""}`;
      return option(`face-${facing}`, facing === current, () => pick(facing), [arrow, h("small", null, note)], { "aria-label": label, title: label, disabled: note === null });
    }),
  );

/** A figure that opens into its breakdown. */
export const figure = (id, label, breakdown, suffix = "") =>
  breakdown &&
  fold(id, { class: "shot" }, [h("span", { class: "name" }, label), h("b", null, number(breakdown.total), suffix)], ledger(`${id}-items`, label, breakdown));

export const statusCard = (unit, status, ...more) =>
  card(
    unit.name,
    { id: "status" },
    more,
    ruleList(status.reasons, "refused"),
    Object.entries(FIGURES).map(([name, label]) => (name !== "heat" || unit.type === "mech") && figure(`status-${name}`, label, status[name])),
    ruleList(status.notes),
  );

/** A box for each system that has a switch. */
export function switchBoxes(fields, pointer, unit, { systems }) {
  const switched = new Map(systems.filter((system) => system.switch).map((system) => [system.switch, system]));
  const box = ([name, system]) => fields.check(`${pointer}/switches/${name}`, `${system.name} on`, { otherwise: unit.switched_on.includes(name) });
  return switched.size > 0 && checks([...switched].map(box));
}

/** A unit's figures and armor, for a stage in which it has nothing to decide. */
export async function inspection(battle) {
  const unit = chosenOf(battle, battle.living);
  if (!unit) return null;
  return [roster(battle, battle.living, unit), battle.card(unit, "inspected", true), statusCard(unit, await battle.ask("unit-status", { unit }))];
}

/** The line of sight between two units: `mark` for the map, and `content` to read. */
export async function sighting(battle, attacker, target) {
  const answer = await battle.ask("line-of-sight", { attacker, target });
  const hindering = answer.hexes.filter(({ counts, effects }) => counts && effects.length);
  const content = fold(
    "sight",
    { class: "shot" },
    h("span", { class: "name" }, plain(answer.summary)),
    ruleList(answer.blocked_by, "refused"),
    ruleList(hindering.map(({ hex, summary }) => ({ label: `${hex}: ${summary}`, rule: answer.rule }))),
    answer.visible && ledger("sight-terrain", "Terrain", answer.terrain),
    ruleButton(answer.rule, { id: "sight-rule" }, h("small", null, "How a line of sight is drawn")),
  );
  return { answer, content: [content, ruleList(answer.notes)], mark: { from: attacker.position.hex, to: target.position.hex, answer } };
}

/** Every reason that a trial of orders met. */
export const refusalsIn = ({ phases }, id) =>
  phases.flatMap(({ events }) => events).flatMap((event) => (event.actor === id ? event.reasons : []));
