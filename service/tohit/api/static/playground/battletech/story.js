// What happened in a turn, phase by phase. Each roll opens to its breakdown.

import { ledger } from "../breakdown.js";
import { fold, h } from "../dom.js";
import { count, words } from "../format.js";
import { die } from "../log.js";
import { plain } from "../plain.js";
import { ruleButton, ruleList } from "../rules.js";

const PHASES = { weapons: "Weapon fire", physical: "Physical attacks", heat: "Heat, and the end of the turn" };

/** Phases for a log to keep: those with events, less their empty fields. A breakdown keeps its lists. */
export function toldOf(phases) {
  const isEmpty = (name, value) => value === null || (value?.length === 0 && name !== "items" && name !== "ignored");
  const eventful = phases.filter(({ events }) => events.length);
  return eventful.length ? JSON.parse(JSON.stringify(eventful, (name, value) => (isEmpty(name, value) ? undefined : value))) : [];
}

/** Where damage landed on a unit. */
export const hitsOn = (phases, unit) =>
  phases
    .flatMap(({ events }) => events ?? [])
    .flatMap(({ actor, target, shots = [], blow, fall }) => [
      target === unit && [shots.map(({ hits }) => hits), blow?.hits],
      actor === unit && [blow?.attacker_hits, fall?.hits],
    ])
    .flat(Infinity)
    .filter(Boolean);

/** `nameOf(id)` names a unit. An event that `headline` has told already is laid open, and not told again. */
export function turnStory(phases, nameOf, id, headline = "") {
  const eventful = phases.filter(({ events }) => events?.length);
  return eventful.map(({ phase, events }, index) =>
    h(
      "div",
      { class: "phase", "data-phase": phase },
      h("h4", null, PHASES[phase] ?? words(phase)),
      events.map((event, number) => eventView(event, nameOf, `${id}-${index}-${number}`, headline)),
    ),
  );
}

function eventView(event, nameOf, id, headline) {
  const { kind, status, summary, rule, shots = [], checks = [], blow, fall, heat, move } = event;
  const rolls = [
    shots.map((shot, index) => shotView(shot, `${id}-shot-${index}`)),
    blow && status !== "not_allowed" && blowView(blow, event.roll, `${id}-blow`),
    checks.map((check, index) => checkView(check, `${id}-check-${index}`)),
    fall && fallView(fall, `${id}-fall`),
  ];
  const details = [rolls, ledger(`${id}-mp`, "Movement points spent", move?.mp), ledger(`${id}-heat`, heat && `${nameOf(event.actor)}’s heat`, heat), effectsView(event, nameOf, id)]
    .flat(Infinity)
    .filter(Boolean);
  const remarks = [ruleList(event.reasons, "refused"), ruleList(event.notes)];
  const attributes = { class: `event ${status}`, "data-kind": kind };
  if (headline.includes(summary) && (details.length || event.reasons?.length)) return h("div", attributes, details, remarks);
  if (!details.length) return h("div", attributes, ruleButton(rule, null, plain(summary)), remarks);
  const why = ruleList([{ rule, label: "The rule for this step" }]);
  return h("div", attributes, fold(id, null, h("span", null, plain(summary)), details, why), remarks);
}

const rollView = (id, roll, tone, text, ...inside) => fold(id, { class: "roll" }, h("span", { class: tone }, die(roll ?? "–"), h("span", null, text)), inside);

function shotView(shot, id) {
  const view = rollView(
    id,
    shot.roll,
    shot.hit ? "hit" : "miss",
    plain(shot.summary),
    ruleList(shot.reasons, "refused"),
    ledger(`${id}-to-hit`, "To-hit number", shot.to_hit),
    shot.cluster_rolls?.map((roll, index) => ledger(`${id}-cluster-${index}`, "Missile hits roll", roll)),
    shot.hit && [ledger(`${id}-damage`, "Damage, at most", shot.damage), ledger(`${id}-troopers`, "Troopers lost, at most", shot.troopers_lost)],
    ruleList([{ rule: shot.rule, label: "The rule for this shot" }, ...(shot.hit ? [{ rule: shot.location_rule, label: "Where hits land" }] : [])]),
  );
  return [view, ruleList(shot.notes)];
}

const blowView = (blow, roll, id) =>
  rollView(
    id,
    roll,
    blow.hit ? "hit" : "miss",
    `${blow.hit ? "A hit" : "A miss"}${Number.isInteger(roll) ? `, needing ${blow.to_hit.total}` : ", with no roll"}.`,
    ledger(`${id}-to-hit`, "To-hit number", blow.to_hit),
    blow.hit && [
      ledger(`${id}-damage`, "Damage", blow.damage),
      ledger(`${id}-troopers`, "Troopers lost, at most", blow.troopers_lost),
      blow.attacker_damage?.total > 0 && ledger(`${id}-attacker-damage`, "Damage to the attacker", blow.attacker_damage),
    ],
  );

const checkView = ({ roll, passed, summary, target, rule }, id) =>
  rollView(id, roll, passed ? "passed" : "failed", plain(summary), ledger(`${id}-target`, "Piloting number", target), ruleList([{ rule, label: "Why it is rolled" }]));

const fallView = ({ levels, side, damage, pilot_target, rule }, id) =>
  rollView(
    id,
    "↓",
    "failed",
    `A fall${levels ? ` of ${count(levels, "level")}` : ""} on its ${side} side${damage ? `, for ${damage.total} damage` : ""}.`,
    ledger(`${id}-damage`, "Damage from the fall", damage),
    ledger(`${id}-pilot`, "The pilot is unhurt on", pilot_target),
    ruleList([{ rule, label: "The rule for falls" }]),
  );

function effectsView({ effects = [], actor }, nameOf, id) {
  return [...Map.groupBy(effects, ({ target }) => target ?? actor)].map(([unit, own], index) =>
    fold(`${id}-effects-${index}`, { class: "roll effects", "data-events": unit }, `What it did to ${nameOf(unit)}`, ruleList(own)),
  );
}
