// Which weapons fire, and with what.

import { h } from "../dom.js";
import { group } from "../fields.js";
import { count, words } from "../format.js";

export const weaponsOf = (unit) =>
  unit.sheet.weapons.map(({ id, name, tech, rear, name_only }) => ({
    id,
    name,
    tech: tech ?? unit.faction,
    fire: !rear && !name_only,
  }));

export const chosenWeapons = (rows) =>
  rows.filter(({ fire }) => fire).map(({ id, name, tech, ammo, shots }) => ({ ...(id ? { id } : { name, tech }), ammo, shots }));

export function weaponsGroup({ state, catalogue }, fields) {
  const models = catalogue[state.edition];
  const add = (index) => {
    if (index !== undefined) state.weapons.push({ name: models[index].name, tech: models[index].tech, fire: true });
    delete state.extra;
  };
  const choices = models.map(({ name, tech }, index) => [index, tech === "clan" ? `${name} (Clan)` : name]);
  return group(
    "Weapons",
    "/weapons",
    state.weapons.map((row, index) => weaponRow(row, `/weapons/${index}`, state.attacker.sheet, models, fields)),
    h(
      "div",
      { class: "adder" },
      fields.select("/extra", "Another weapon", [[undefined, "Another weapon…"], ...choices], { quiet: true }),
      fields.button("add-weapon", "Add", () => add(state.extra), { "aria-label": "Add that weapon" }),
    ),
  );
}

function weaponRow({ id, name, tech }, pointer, sheet, models, fields) {
  const named = models.filter((each) => each.name === name);
  const model = named.find((each) => each.tech === tech) ?? named[0];
  const mount = sheet.weapons.find((each) => id && each.id === id);
  const bins = mount ? (sheet.ammunition ?? []).filter((bin) => bin.weapon === name) : [];
  const kinds = (model?.ammo ?? []).filter((kind) => !mount || bins.some((bin) => bin.kind === kind));
  const facts = [
    mount?.location && words(mount.location) + (mount.rear ? " (rear)" : ""),
    model && `${model.short_range}/${model.medium_range}/${model.long_range}`,
    bins.length && count(bins.reduce((sum, bin) => sum + bin.shots, 0), "shot"),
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
