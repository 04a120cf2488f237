// A unit as it stands: its conditions, its diagram, its ammunition and its critical hits.

import { badge, fold, h } from "../dom.js";
import { count, words } from "../format.js";
import { armorDiagram, locationName } from "./armor.js";

const LEGEND = { whole: "Whole", worn: "Damaged", failing: "Half or less", stripped: "Bare", destroyed: "Destroyed" };

/** `whole` is the undamaged unit, `hits` are outlined, and `title` follows the name. */
export function unitCard({ id, unit, whole, hits = [], title, open, attributes }, ...more) {
  const fact = (name, lines) => lines.length > 0 && [h("dt", null, name), lines.map((line) => h("dd", null, line))];
  return fold(
    id,
    { class: "card side", open, ...attributes },
    [h("span", { class: "name" }, unit.name, " ", h("small", null, title)), conditions(unit)],
    armorDiagram(unit, whole, hits),
    !unit.platoon && h("p", { class: "legend", "aria-hidden": "true" }, Object.entries(LEGEND).map(([tone, text]) => h("span", { class: tone }, text))),
    h("dl", { class: "stores" }, fact("Critical hits", criticalHits(unit)), fact("Ammunition", ammunition(unit, whole))),
    more,
  );
}

export function conditions(unit) {
  const criticals = criticalHits(unit).length;
  const grave = [unit.shutdown && "Shut down", !unit.pilot.conscious && "Pilot unconscious", unit.immobile && "Immobile"];
  const lesser = [
    unit.prone && "Prone",
    unit.stuck_in_swamp && "Bogged down",
    unit.vehicle?.stunned && "Crew stunned",
    unit.heat && `Heat ${unit.heat}`,
    unit.pilot.hits && `Pilot: ${count(unit.pilot.hits, "hit")}`,
    unit.pods.length && "Homing pod attached",
    unit.sheet?.weapons.some(({ jammed }) => jammed) && "Weapon jammed",
    criticals && "Critical damage",
  ];
  const badges = (texts, tone) => texts.filter(Boolean).map((text) => badge(text, tone));
  return h("span", { class: "conditions" }, unit.destroyed ? badge("Destroyed", "bad") : [badges(grave, "bad"), badges(lesser, "warn")]);
}

function tallied(lines) {
  return [...Map.groupBy(lines, (line) => line)].map(([line, { length }]) => (length > 1 ? `${line} ×${length}` : line));
}

/** What is hit in a location that still stands. */
function criticalHits(unit) {
  const { sheet, vehicle } = unit;
  const weapons = sheet?.weapons ?? [];
  const weaponName = (id) => weapons.find((weapon) => weapon.id === id)?.name;
  const at = (location, what) => (location ? `${what}, ${locationName(unit, location).toLowerCase()}` : what);
  const slotName = ({ kind, name, id }) => (kind === "weapon" ? weaponName(id) : (name ?? words(kind)));
  const slots = Object.entries(sheet?.slots ?? {})
    .filter(([location]) => sheet.structure?.[location] !== 0)
    .flatMap(([location, own]) => (own ?? []).filter(({ hit }) => hit).map((slot) => at(location, slotName(slot))));
  const harms = (vehicle?.damage ?? []).map(({ kind, location, weapon }) =>
    at(location, `${words(kind.replace("_motive", "_motive_damage"))}${weapon ? `: ${weaponName(weapon)}` : ""}`),
  );
  const lost = sheet?.slots ? [] : weapons.filter(({ destroyed }) => destroyed).map(({ name, location }) => at(location, name));
  return tallied([...slots, ...harms, ...lost]);
}

function ammunition(unit, whole) {
  const kindOf = ({ weapon, kind, munition }) => {
    const load = munition ?? (kind === "standard" ? null : kind);
    return load ? `${weapon} (${load.length > 2 ? words(load).toLowerCase() : load.toUpperCase()})` : weapon;
  };
  const binsOf = (each) => Map.groupBy(each.sheet?.ammunition ?? [], kindOf);
  const shots = (bins) => bins.reduce((sum, bin) => sum + bin.shots, 0);
  const full = binsOf(whole);
  return [...binsOf(unit)].map(([kind, bins]) => `${kind}: ${shots(bins)}${full.has(kind) ? ` of ${shots(full.get(kind))}` : ""}`);
}
