// Which weapons fire, and with what.

import { h } from "../dom.js";
import { group } from "../fields.js";
import { count, words } from "../format.js";
import { locationName } from "./armor.js";

/** A row for each way in which the unit can fire. */
export function weaponsOf({ sheet, platoon, squad, faction }) {
  const mounted = (sheet?.weapons ?? []).map(({ id, name, tech, rear, name_only }) => ({ id, name, tech: tech ?? faction, fire: !rear && !name_only }));
  const smallArms = platoon ? [{ id: "small-arms", name: `Small arms: ${words(platoon.weapon).replace(/^.rm$/, (name) => name.toUpperCase())}`, fire: true }] : [];
  return [...smallArms, ...mounted, ...(platoon || squad?.anti_mech ? [{ name: "Leg Attack", fire: false }] : [])];
}

/** The unit with the weapons that the player has added on its sheet, since a game fires no others. */
export function equipped(unit, rows) {
  const { sheet } = unit;
  const missing = rows.filter(({ id, bins }) => bins && !sheet.weapons.some((mount) => mount.id === id));
  if (!missing.length) return unit;
  const weapons = [...sheet.weapons, ...missing.map(({ id, name, tech }) => ({ id, name, tech }))];
  return { ...unit, sheet: { ...sheet, weapons, ammunition: sheet.ammunition && [...sheet.ammunition, ...missing.flatMap(({ bins }) => bins)] } };
}

/** It comes with a ton of each kind of ammunition that it fires unaided. */
function addWeapon(state, { name, tech, ammo, shots_per_ton: shots }) {
  const kinds = ["standard", ...ammo.filter((kind) => !["standard", "artemis", "narc"].includes(kind))];
  const bins = shots ? kinds.map((kind) => ({ weapon: name, tech, kind, shots })) : [];
  state.weapons.push({ id: `added-${state.weapons.length}`, name, tech, fire: true, bins });
  state.attacker = equipped(state.attacker, state.weapons);
}

export const chosenWeapons = (rows) =>
  rows.filter(({ fire }) => fire).map(({ id, name, tech, ammo, shots }) => ({ ...(id ? { id } : { name, tech }), ammo, shots }));

export function weaponsGroup({ state, catalogue }, fields) {
  const models = catalogue[state.edition];
  const add = (index) => {
    if (index !== undefined) addWeapon(state, models[index]);
    delete state.extra;
  };
  const choices = models.map(({ name, tech }, index) => [index, tech === "clan" ? `${name} (Clan)` : name]);
  return group(
    "Weapons",
    "/weapons",
    state.weapons.map((row, index) => weaponRow(row, `/weapons/${index}`, state.attacker, models, fields)),
    state.attacker.sheet &&
      h(
        "div",
        { class: "adder" },
        fields.select("/extra", "Another weapon", [[undefined, "Another weapon…"], ...choices], { quiet: true }),
        fields.button("add-weapon", "Add", () => add(state.extra), { "aria-label": "Add that weapon" }),
      ),
  );
}

function weaponRow({ id, name, tech }, pointer, unit, models, fields) {
  const { sheet } = unit;
  const named = models.filter((each) => each.name === name);
  const model = named.find((each) => each.tech === tech) ?? named[0];
  const mount = sheet?.weapons.find((each) => id && each.id === id);
  const bins = mount ? (sheet.ammunition ?? []).filter((bin) => bin.weapon === name) : [];
  const kinds = (model?.ammo ?? []).filter((kind) => !mount || bins.some((bin) => bin.kind === kind));
  const facts = [
    mount?.location && locationName(unit, mount.location) + (mount.rear ? " (rear)" : ""),
    model && `${model.short_range}/${model.medium_range}/${model.long_range}`,
    bins.length > 0 && count(bins.reduce((sum, bin) => sum + bin.shots, 0), "shot"),
    mount?.destroyed && "destroyed",
    mount?.jammed && "jammed",
  ];
  const ammunition = [[undefined, "Any ammo"], ...kinds.map((kind) => [kind, kind.length > 2 ? words(kind) : kind.toUpperCase()])];
  const rates = model?.shots.map((shots) => [shots, count(shots, "shot")]) ?? [];
  return h(
    "div",
    { class: "weapon" },
    fields.check(`${pointer}/fire`, [name, " ", h("small", null, facts.filter(Boolean).join(" · "))]),
    kinds.length > 1 && fields.select(`${pointer}/ammo`, `${name} ammunition`, ammunition, { quiet: true }),
    rates.length > 1 && fields.select(`${pointer}/shots`, `${name} rate of fire`, rates, { quiet: true }),
  );
}
