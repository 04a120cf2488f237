// The chat card of each answer. All the words and numbers are the server's.
import { html } from "./html.js";

export function rolemasterAttackCard(answer) {
  const entry = (title, { roll, text }) => html`<p class="tohit-entry"><b>${title} (${roll})</b> ${text}</p>`;
  const unofficial = new Set(answer.sources.filter(({ official }) => !official).map(({ pack }) => pack));
  return card(answer, [
    breakdown("OB", answer.ob),
    breakdown("DB", answer.db),
    breakdown("Net roll", answer.net_roll),
    answer.criticals.map((each) => entry(`${each.severity} ${each.type ?? ""} critical`, each)),
    answer.fumble && entry("Fumble", answer.fumble),
    lines(labels(answer.reasons, answer.needs_readings, answer.notes)),
    unofficial.size > 0 && html`<p class="tohit-source">Unofficial tables: ${[...unofficial].join(", ")}</p>`,
  ]);
}

export function weaponAttackCard(answer) {
  const shot = (each) => html`<div class="tohit-shot">
    <p>${each.summary}</p>
    ${breakdown("To hit", each.to_hit)}
    ${each.hit && breakdown("Full damage", each.damage)}
    ${each.cluster_rolls.map((roll) => breakdown("Missile hits roll", roll))}
    ${lines([...each.hits.map(landing), ...labels(each.reasons, each.notes)])}
  </div>`;
  return card(answer, [
    answer.targets.map((target) => [target.shots.map(shot), lines(summaries(target.events))]),
    lines(summaries(answer.events)),
  ]);
}

export function physicalAttackCard(answer) {
  return card(answer, [
    breakdown("To hit", answer.to_hit),
    answer.hit && [breakdown("Damage", answer.damage), breakdown("Damage to the attacker", answer.attacker_damage)],
    lines([
      ...answer.hits.map(landing),
      ...answer.attacker_hits.map((hit) => `Attacker: ${landing(hit)}`),
      ...summaries(answer.events),
      ...labels(answer.reasons, answer.notes),
    ]),
  ]);
}

function card({ summary, rolls }, body) {
  const dice = rolls.map(({ faces, total }) => (faces.length ? faces.join("+") : total)).join(", ");
  return html`<div class="tohit-card">
    <p class="tohit-summary">${summary}</p>
    ${body}
    ${dice && html`<p class="tohit-source">Dice: ${dice}</p>`}
  </div>`;
}

function breakdown(title, figure) {
  if (!figure || figure.items.length + figure.ignored.length === 0) return null;
  const item = ({ label, value, rule }) => html`<tr title="${rule}"><td>${label}</td><td>${signed(value)}</td></tr>`;
  const ignored = ({ label, value, rule, reason }) =>
    html`<tr class="tohit-ignored" title="${rule}"><td>${label}: ${reason}</td><td><s>${signed(value)}</s></td></tr>`;
  return html`<table>
    <tr><th>${title}</th><th>${figure.total}</th></tr>
    ${figure.items.map(item)}${figure.ignored.map(ignored)}
  </table>`;
}

const signed = (value) => (value > 0 ? `+${value}` : value);
const lines = (texts) => texts.length > 0 && html`<ul>${texts.map((text) => html`<li>${text}</li>`)}</ul>`;
const labels = (...lists) => lists.flatMap((list) => list ?? []).map(({ label }) => label);
const summaries = (events) => events.map(({ summary }) => summary);
const landing = ({ damage, location, rear }) =>
  `${damage} damage${location ? ` to the ${location.replace("_", " ")}` : ""}${rear ? ", from behind" : ""}`;
