// The units on offer, undamaged: the ready ones of every kind, and those loaded from files.

import { get, upload } from "../api.js";
import { snapshot } from "../snapshots.js";

export const EDITIONS = [["bmr", "Master Rules"], ["tw", "Total Warfare"], ["core", "Core Rules (provisional)"]];

/** A model is `{key, unit}`, and for a file also `{summary, warnings}`. It is frozen, and its key lasts. */
export class Hangar {
  #desk;
  #ready = [];

  constructor(desk) {
    this.#desk = desk;
  }

  async load() {
    const { units } = await get("battletech/units?type=all");
    this.#ready = snapshot(units.map((unit) => ({ key: unit.id, unit })));
  }

  get #loaded() {
    return this.#desk.files.hangar ?? [];
  }

  get models() {
    return [...this.#ready, ...this.#loaded];
  }

  model(key) {
    return this.models.find((model) => model.key === key);
  }

  /** For a menu. */
  get choices() {
    return this.models.map(({ key, unit: { name, tonnage } }) => [key, tonnage ? `${name}, ${tonnage} t` : name]);
  }

  /** What is wrong with the file is reported at `pointer`. One that is loaded again is the same model. */
  async importFile(file, edition, pointer) {
    const { unit, summary, warnings } = await upload(`battletech/units/import?edition=${edition}`, file, pointer);
    const known = this.#loaded.find((model) => JSON.stringify(model.unit) === JSON.stringify(unit));
    const key = known?.key ?? `file-${this.#loaded.length + 1}`;
    const model = { key, unit, summary, warnings: warnings.map(({ line, detail }) => `Line ${line}: ${detail}`) };
    const hangar = known ? this.#loaded.map((each) => (each === known ? model : each)) : [...this.#loaded, model];
    this.#desk.files = snapshot({ ...this.#desk.files, hangar }, this.#desk.files);
    return this.model(key);
  }
}
