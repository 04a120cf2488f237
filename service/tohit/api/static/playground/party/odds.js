// The odds of what the selected fighter has declared.

import { post, Problem } from "../api.js";
import { ledger } from "../breakdown.js";
import { oddsChart, tiles } from "../charts.js";
import { badge, card, fold, h } from "../dom.js";
import { mean, percent } from "../format.js";
import { plain } from "../plain.js";
import { adviceCard, askAdvice, noAdvice, parrying } from "../rolemaster/advice.js";
import { attackPreview } from "../rolemaster/preview.js";
import { ruleList } from "../rules.js";
import { placing } from "./asking.js";

const SHIELDS = ["shield", "spell_shield"];

/** `combatants` have their actions, and `rules` has the tables. Returns a list of `{id, title, headline, content, request}`. */
export function oddsOf(combatants, index, rules, advising, onlyMelee) {
  const { action, second_weapon } = combatants[index];
  if (!action) return [];
  const scene = { combatants, index, rules, place: (id) => combatants.findIndex((other) => other.id === id) };
  const shot = (volley, title) => !onlyMelee && action[volley] && attack(scene, volley, title, "missile_weapon", action[volley]);
  const parts = [
    !onlyMelee && action.cast && spell(scene, action.cast),
    shot("fire_a", "First volley at"),
    shot("fire_b", "Second volley at"),
    action.target && attack(scene, "melee", "Melee with", "weapon", action),
    action.target && second_weapon && !second_weapon.as_shield && attack(scene, "second", "Second weapon on", "second_weapon", action),
    action.target && advice(scene, advising),
  ];
  return Promise.all(parts.filter(Boolean));
}

/** A single attack has the shield face the attacker. Here it faces whom its bearer has declared. */
function facing({ combatants, index, place }, defender) {
  const faced = defender.action?.shield_against ?? defender.action?.target;
  if (!faced || faced === combatants[index].id) return { defender, explain: (db) => db };
  const turned = (item) => (SHIELDS.includes(item.code) ? { ...item, reason: `It faces ${combatants[place(faced)].name}` } : item);
  const guards = ["weapon", "second_weapon"].filter((slot) => defender[slot]?.as_shield).map((slot) => [slot, { ...defender[slot], as_shield: false }]);
  return {
    defender: { ...defender, ...Object.fromEntries(guards), ignore: [...(defender.ignore ?? []), ...SHIELDS] },
    explain: (db) => ({ ...db, ignored: db.ignored.map(turned) }),
  };
}

/** The parry of a melee is declared after every spell and missile. */
const beforeMelee = (combatant) => parrying(combatant, 0);

async function attack(scene, id, title, using, { target, range_feet }) {
  const { combatants, index, rules, place } = scene;
  const { defender, explain } = facing(scene, combatants[place(target)]);
  const attacker = combatants[index];
  const body = { attacker, defender, using, range_feet, ask_readings: true, ...rules };
  if (using === "missile_weapon") {
    const other = id === "fire_a" ? "fire_b" : "fire_a";
    Object.assign(body, { attacker: { ...attacker, action: { ...attacker.action, parry: 0, [other]: undefined } }, defender: beforeMelee(defender) });
  }
  const request = { path: "rolemaster/attacks/preview", body };
  const places = { "/attacker": `/combatants/${index}`, "/defender": `/combatants/${place(target)}`, "/range_feet": `/combatants/${index}/action/${id}/range_feet` };
  const answer = await placing(post(request.path, body), places);
  return { id, title: `${title} ${defender.name}`, request, ...attackPreview({ ...answer, db: explain(answer.db) }, `${id}-`) };
}

async function advice(scene, { aim, follow, choice }) {
  const { combatants, index, rules, place } = scene;
  const combatant = combatants[index];
  const { defender } = facing(scene, combatants[place(combatant.action.target)]);
  const isMutual = defender.action?.target === combatant.id;
  try {
    const answer = await askAdvice(combatant, isMutual ? defender : beforeMelee(defender), aim, rules);
    const hint = isMutual ? `against ${defender.name}` : `if ${defender.name} were to strike back, which is not declared`;
    return { content: [adviceCard(answer, { id: "advice", hint, follow }), choice] };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return { content: noAdvice(problem, "advice") };
  }
}

async function spell(scene, cast) {
  const { combatants, index, rules, place } = scene;
  const faced = cast.targets.map(({ target }) => {
    const defender = combatants[place(target)];
    return cast.spell.kind === "bolt" ? facing(scene, defender) : { defender, explain: (db) => db };
  });
  const targets = cast.targets.map((aim, each) => ({ ...aim, target: undefined, combatant: beforeMelee(faced[each].defender) }));
  const request = { path: "rolemaster/spell-attacks/preview", body: { caster: combatants[index], spell: cast.spell, targets, ask_readings: true, ...rules } };
  const own = `/combatants/${index}`;
  const places = {
    ...Object.fromEntries(cast.targets.map(({ target }, each) => [`/targets/${each}/combatant`, `/combatants/${place(target)}`])),
    "/caster": own,
    "/spell": `${own}/action/cast/spell`,
    "/targets": `${own}/action/cast/targets`,
  };
  const answer = await placing(post(request.path, request.body), places);
  const unofficial = answer.sources.some(({ official }) => !official);
  const content = [
    answer.reasons && card("Not allowed", { class: "card refusal" }, ruleList(answer.reasons, "refused")),
    answer.targets.map((target, each) =>
      targetCard({ ...target, db: faced[each].explain(target.db) }, answer.odds, each, cast.spell.kind, unofficial),
    ),
    ruleList(answer.notes),
  ];
  return { id: "spell", title: cast.spell.name ?? "The spell", headline: answer.summary, content, request };
}

function targetCard({ combatant, ob, db, needed }, odds, index, kind, unofficial) {
  const own = odds?.targets[index];
  const id = `spell-${index}`;
  return card(
    [combatant.name, unofficial && badge("Unofficial tables", "warn")],
    { id },
    own && tiles([...figures(own, kind), ["Spell fails", percent(odds.failure)]]),
    own?.unknown === 0 && odds.targets.length === 1 && kind !== "base" && oddsChart(own.hits, "many hits"),
    h("div", { class: "pair" }, ledger(`${id}-ob`, "Offensive bonus", ob), ledger(`${id}-db`, "Defensive bonus", db), ledger(`${id}-needed`, "Needed to resist", needed)),
  );
}

/** Where a table is missing, a figure is only what is known so far. */
function figures({ hit, critical, drop, unknown, expected_hits }, kind) {
  const chances = kind === "base" ? [["Takes hold", hit], ["Drop", drop]] : [["Hit", hit], ["Critical", critical], ["Drop", drop]];
  if (unknown > 0) {
    return [["Needs the book", percent(unknown)], ...chances.filter(([, chance]) => chance > 0).map(([label, chance]) => [`${label}, at least`, percent(chance)])];
  }
  return [...(kind === "base" ? [] : [["Mean hits", mean(expected_hits)]]), ...chances.map(([label, chance]) => [label, percent(chance)])];
}

/** The first part stands open, and each later attack is folded under its own headline. */
export const oddsView = (parts) =>
  parts.map(({ id, title, headline, content }, index) => {
    if (!title) return content;
    if (index === 0) return [h("h3", { class: "declared" }, title), content];
    return fold(`also-${id}`, { class: "also" }, h("span", null, h("b", null, title), h("small", null, plain(headline))), h("div", { class: "stack" }, content));
  });
