// All that one game has on the table: its loaded files, each view's state and log, and the steps that led there.
//
// `now` is a snapshot: {files, states: {attack, fight}, logs: {attack, fight}}.

import { Problem } from "./api.js";
import { fetchKept, keep } from "./database.js";
import { packed, refreeze, snapshot, unpacked } from "./snapshots.js";

const MOST_STEPS = 1000;
const FORMAT = 1;
const KIND = "tohit playground";
const NOTHING = snapshot({ files: {}, states: {}, logs: {} });

export class Desk {
  now = NOTHING;
  /** What the game's views have loaded. It is a snapshot: replace it, and never change it. */
  files = NOTHING.files;
  /** Whether the browser keeps it. */
  isKept = true;
  /** Each step is `{label, view, other}`, where `other` is `now` on its far side. */
  #done = [];
  #undone = [];
  #typingIn = null;
  #saving = Promise.resolve();
  #version = 0;
  #tabs;

  /** `overtaken` is called when another tab has changed it. */
  constructor(game, overtaken) {
    this.game = game;
    this.#tabs = new BroadcastChannel(`tohit.${game}`);
    this.#tabs.addEventListener("message", overtaken);
  }

  get toUndo() {
    return this.#done.at(-1);
  }

  get toRedo() {
    return this.#undone.at(-1);
  }

  async recall() {
    try {
      const kept = await fetchKept(this.game);
      if (kept?.format !== FORMAT) return;
      [this.#done, this.#undone] = [kept.done.map(refreeze), kept.undone.map(refreeze)];
      this.#become(refreeze(kept.now));
    } catch {
      this.isKept = false;
    }
  }

  /** The state that a view begins with is no step. */
  begin(view, state) {
    this.#become(snapshot({ ...this.now, states: { ...this.now.states, [view]: state } }, this.now));
  }

  /** Record a step. Typing on in one `field` is the same step. */
  record(label, view, state, { log = this.now.logs[view], field = null } = {}) {
    const { states, logs } = this.now;
    const next = { files: this.files, states: { ...states, [view]: state }, logs: { ...logs, [view]: log } };
    this.replace(label, view, snapshot(next, this.now), field);
  }

  replace(label, view, next, field = null) {
    if (next !== this.now) {
      if (field === null || `${view} ${field}` !== this.#typingIn) {
        this.#done = [...this.#done, Object.freeze({ label, view, other: this.now })].slice(-MOST_STEPS);
      }
      this.#undone = [];
      this.#save();
    }
    this.#become(next);
    this.#typingIn = field === null ? null : `${view} ${field}`;
  }

  undo() {
    return this.#cross(this.#done, this.#undone);
  }

  redo() {
    return this.#cross(this.#undone, this.#done);
  }

  /** Until all that has changed is stored. */
  saved() {
    return this.#saving;
  }

  /** The text of a saved file. `view` is the one that it opens in. */
  written(view) {
    return JSON.stringify({ kind: KIND, format: FORMAT, game: this.game, view, ...packed({ table: this.now }) });
  }

  #cross(from, to) {
    const step = from.pop();
    if (step) {
      to.push(Object.freeze({ ...step, other: this.now }));
      this.#become(step.other);
      this.#save();
    }
    return step;
  }

  #become(now) {
    [this.now, this.files, this.#typingIn] = [now, now.files, null];
  }

  /** Changes that come while one is being stored are stored together. */
  #save() {
    const version = (this.#version += 1);
    this.#saving = this.#saving.then(async () => {
      if (version !== this.#version) return;
      try {
        await keep(this.game, { format: FORMAT, now: this.now, done: this.#done, undone: this.#undone });
        this.isKept = true;
        this.#tabs.postMessage(null);
      } catch {
        this.isKept = false;
      }
    });
  }
}

export const isSavedFile = async (file) => (await file.slice(0, 200).text()).includes(JSON.stringify(KIND));

/** `{game, view, table}` of a saved file. */
export async function readSaved(file) {
  const refusal = (why) => Problem.at("", `${file.name}: ${why}`);
  if (!(await isSavedFile(file))) throw refusal("This is not a file that the playground saved.");
  try {
    const { format, game, view, table } = JSON.parse(await file.text());
    if (format !== FORMAT) throw refusal(`It has format ${format}, and this release reads ${FORMAT}.`);
    const saved = { game, view, ...unpacked({ table }) };
    if (!(saved.table.files && saved.table.states[view] && saved.table.logs)) throw new SyntaxError();
    return saved;
  } catch (fault) {
    throw fault instanceof Problem ? fault : refusal("The file is damaged, or cut short.");
  }
}
