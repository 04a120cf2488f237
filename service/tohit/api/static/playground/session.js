// One view in play: its three columns, its actions, and each step that it takes.
//
// A view is made with its game's Desk, whose `files` it may replace. All else that must last is in its `state`:
// JSON that the session gives it, and that it changes in place, in a field or in a step. It has:
//   titles                    {setup, preview, board}, each [heading, hint]
//   load()                    fetch what its menus need
//   fresh()                   the state that it begins with
//   form(fields, session)     the first column
//   preview(fields, session)  the second, as {headline, content, request}, where `request` gave its odds
//   board(fields, session)    the third, above the log
//   actions(session)          the buttons of the bar: [{id, label, title, primary, run}]
//   request()                 {path, body}: what its first action would send
//   fieldOf(pointer)          where in `state` a pointer into a request leads
//   story(entry, id)          an entry of its log, drawn. Ids within it begin with `id`.
//   importFile(file, pointer, index)   one of the files that came together. It returns a summary.

import { Problem } from "./api.js";
import { copyAsCurl } from "./curl.js";
import { announce, byId, h, show } from "./dom.js";
import { checkNumbers, showErrors } from "./errors.js";
import { fieldsFor } from "./fields.js";
import { logView } from "./log.js";
import { plain } from "./plain.js";
import { snapshot, thawed } from "./snapshots.js";

const TYPING_PAUSE_MS = 60;
const PATIENCE_MS = 1000;

const main = document.querySelector("main");
const preview = byId("preview");
const panels = ["setup", "preview", "board"].map(byId);

// Shared by all views, so that an answer for one is never drawn over another.
let newest = 0;
let queue = Promise.resolve();
let waiting = 0;
let shown = null;

export class Session {
  #make;
  #loaded = false;
  #errors = [];
  #drawnLog;

  /** `name` is `attack` or `fight`, and `make()` gives the view. */
  constructor(desk, name, make) {
    Object.assign(this, { desk, name });
    this.#make = make;
  }

  /** Show the view as the desk has it, after `first` if that is given. */
  open(first) {
    return this.#change(async () => {
      await first?.();
      this.#restore();
    });
  }

  /** One step, which can be undone. It is all or nothing, and is not taken while another is under way.
   *
   * `action` changes the state, and may return entries for the log. Resolves to whether the step was taken.
   */
  async play(label, action) {
    if (waiting) return false;
    return this.#change(async () => {
      checkNumbers(main);
      await this.#step(label, action);
    });
  }

  /** A field or a button has changed the state. `redraw` is for a change that alters other fields. */
  edited(redraw, label = "a change", field = null) {
    if (waiting) return;
    this.#errors = [];
    this.desk.record(label, this.name, this.view.state, { field });
    if (redraw) this.#drawForm();
    this.#drawTable();
    this.#refresh(field === null ? 0 : TYPING_PAUSE_MS);
  }

  startOver() {
    return this.#change(() => {
      this.desk.record("starting over", this.name, this.view.fresh(), { log: [] });
      this.#restore();
      announce("Started over. Undo brings it all back.");
    });
  }

  importFiles(files, pointer) {
    return this.#change(async () => {
      for (const [index, file] of files.entries()) {
        try {
          // Each file is placed after those before it.
          // oxlint-disable-next-line no-await-in-loop
          await this.#step(`loading ${file.name}`, async () => announce(await this.view.importFile(file, pointer, index)));
        } catch (problem) {
          if (!(problem instanceof Problem)) throw problem;
          this.#errors.push(...problem.errors);
        }
      }
    });
  }

  copy() {
    try {
      checkNumbers(main);
      if (this.#loaded) copyAsCurl(this.view.request());
    } catch (problem) {
      this.#fail(problem);
    }
  }

  /** Draw the view without showing it. It throws if the state makes no sense. */
  rehearse() {
    this.view.form(this.#fields(), this);
    this.view.board(this.#fields(), this);
    this.view.actions(this);
  }

  /** On a narrow screen, bring a column into sight. */
  reveal(column) {
    byId(`${column}-column`).scrollIntoView({ block: "start" });
  }

  async #step(label, action) {
    const { desk, name } = this;
    try {
      const before = desk.now.logs[name] ?? [];
      const entries = [(await action()) ?? []].flat().map((entry) => snapshot(entry, before.at(-1)));
      desk.record(label, name, this.view.state, entries.length ? { log: [...before, ...entries] } : {});
      if (entries.length) announce(entries.map(({ summary }) => plain(summary)).join(" "));
    } catch (problem) {
      desk.files = desk.now.files;
      this.#restore();
      throw problem;
    }
  }

  #restore() {
    if (!this.desk.now.states[this.name]) this.desk.begin(this.name, this.view.fresh());
    this.view.state = thawed(this.desk.now.states[this.name]);
  }

  /** Changes run one at a time with the page locked, so that each starts from what the last one left. */
  #change(action) {
    newest += 1;
    waiting += 1;
    preview.setAttribute("aria-busy", "true");
    queue = queue.then(() => this.#whileLocked(action)).catch(reportError);
    return queue;
  }

  async #whileLocked(action) {
    const focused = main.contains(document.activeElement) && document.activeElement.id;
    const impatience = setTimeout(() => (byId("headline").textContent = "Waiting for the server…"), PATIENCE_MS);
    for (const panel of panels) panel.inert = true;
    this.#errors = [];
    try {
      if (shown !== this) this.#takeThePage();
      await this.#load();
      const isDone = await this.#attempt(action);
      this.#drawForm();
      this.#drawTable();
      if (waiting === 1) this.#refresh(0);
      return isDone;
    } catch (problem) {
      this.#fail(problem);
      return false;
    } finally {
      clearTimeout(impatience);
      waiting -= 1;
      for (const panel of panels) panel.inert = false;
      if (focused && !document.querySelector("dialog[open]")) this.#refocus(focused);
    }
  }

  /** A control that the step has taken away leaves the focus to the next action. */
  #refocus(id) {
    (byId(id) ?? byId("view-actions").querySelector("button"))?.focus({ preventScroll: true });
  }

  async #attempt(action) {
    try {
      await action();
      return true;
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      this.#errors = this.#placed(problem);
      if (!this.view.state) this.#restore();
      return false;
    }
  }

  #takeThePage() {
    [shown, this.#drawnLog] = [this, null];
    main.dataset.view = `${this.desk.game}-${this.name}`;
    for (const id of ["setup", "preview", "board", "log", "view-actions"]) show(byId(id));
  }

  async #load() {
    if (!this.#loaded) {
      this.view = await this.#make();
      await this.view.load();
      this.#loaded = true;
    }
    for (const [column, [heading, hint]] of Object.entries(this.view.titles)) {
      show(byId(`${column}-title`), heading, " ", hint && h("small", null, hint));
      document.querySelector(`.jumps [href="#${column}-column"]`).textContent = heading;
    }
  }

  #fields() {
    return fieldsFor(this.view.state, this.edited.bind(this), this.importFiles.bind(this));
  }

  #drawForm() {
    show(byId("setup"), this.view.form(this.#fields(), this));
  }

  #drawTable() {
    const { desk, view } = this;
    show(byId("board"), view.board(this.#fields(), this));
    show(
      byId("view-actions"),
      view.actions(this).map(({ id, label, title, primary, run }) =>
        h("button", { id, type: "button", title, class: primary && "primary", onclick: () => run() }, label),
      ),
    );
    for (const [id, verb, step] of [["undo", "Undo", desk.toUndo], ["redo", "Redo", desk.toRedo]]) {
      byId(id).setAttribute("aria-disabled", !step);
      byId(id).title = step ? `${verb} ${step.label}` : `There is nothing to ${id}`;
    }
    const log = desk.now.logs[this.name];
    if (log !== this.#drawnLog) {
      this.#drawnLog = log;
      byId("log").replaceChildren();
      show(byId("log"), logView(log ?? [], (entry, id) => view.story(entry, id)));
    }
  }

  async #refresh(pause) {
    const mine = (newest += 1);
    preview.setAttribute("aria-busy", "true");
    await new Promise((resume) => setTimeout(resume, pause));
    if (mine !== newest) return;
    try {
      checkNumbers(main);
      const [{ headline, content, request }] = await Promise.all([this.view.preview(this.#fields(), this), this.desk.saved()]);
      if (mine !== newest) return;
      const asked = snapshot(request);
      const copy = h("button", { id: "odds-curl", type: "button", class: "small", onclick: () => copyAsCurl(asked) }, "Copy these odds as curl");
      show(preview, content, asked && copy);
      this.#conclude(this.#errors[0]?.detail ?? headline, []);
    } catch (problem) {
      await this.desk.saved();
      if (mine === newest) this.#fail(problem);
    }
  }

  #placed(problem) {
    return problem.errors.map(({ pointer, detail }) => ({ pointer: this.#loaded ? this.view.fieldOf(pointer) : "", detail }));
  }

  #fail(problem) {
    if (!(problem instanceof Problem)) throw problem;
    const retry = h("button", { id: "retry", type: "button", class: "small", onclick: () => this.open() }, "Try again");
    // Figures for an earlier setup must not stand beside this one.
    show(preview, h("p", { class: "empty" }, "There is nothing to show until that is put right. ", retry));
    this.#conclude(problem.message, this.#placed(problem));
  }

  #conclude(headline, errors) {
    const all = [...new Map([...this.#errors, ...errors].map((error) => [error.pointer + error.detail, error])).values()];
    showErrors(main, byId("problem"), all.map(({ pointer, detail }) => ({ pointer, detail: plain(detail) })));
    byId("headline").textContent = plain(headline);
    byId("headline").classList.toggle("failed", all.length > 0);
    byId("unkept").hidden = this.desk.isKept;
    preview.setAttribute("aria-busy", "false");
  }
}
