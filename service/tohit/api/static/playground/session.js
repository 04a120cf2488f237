// One game in play: its form, its preview and its rolls.
//
// A game has a `state` for the form to edit, and these methods:
//   load()                    fetch what its menus need
//   form(fields)              the controls
//   request()                 {path, body}
//   fieldOf(pointer)          where in `state` a pointer into the request leads
//   preview(request, fields)  {headline, content}
//   settle(answer)            take over what a roll did, and return its story
//   board(play)               both sides as they stand
//   importFile(file, at), reset(), swap()

import { post, Problem } from "./api.js";
import { copyAsCurl } from "./curl.js";
import { announce, byId, h, show } from "./dom.js";
import { checkNumbers, showErrors } from "./errors.js";
import { fieldsFor } from "./fields.js";
import { Log } from "./log.js";
import { ruleList } from "./rules.js";

const TYPING_PAUSE_MS = 60;

const form = byId("setup");
const preview = byId("preview");

// Shared by both games, so that an answer for one is never drawn over the other.
let newest = 0;
let queue = Promise.resolve();
let waiting = 0;

function clear() {
  for (const id of ["setup", "preview", "board", "log"]) show(byId(id));
}

export class Session {
  #fields;
  #log = new Log();
  #loaded = false;
  #fileErrors = [];

  constructor(game) {
    this.game = game;
    this.#fields = fieldsFor(game.state, this.edited.bind(this), this.importFiles.bind(this));
  }

  open() {
    return this.#change(clear);
  }

  roll() {
    return this.#play(async () => {
      const { path, body } = this.#request();
      const answer = await post(path, body);
      const story = answer.status === "resolved" ? await this.game.settle(answer) : ruleList(answer.reasons, "refused");
      return [answer.summary, story, { path, body: { ...body, dice: { seed: answer.seed } } }];
    });
  }

  reset() {
    return this.#change(() => {
      this.game.reset();
      this.#log = new Log();
      announce("All damage is undone.");
    });
  }

  swap() {
    return this.#change(() => this.game.swap());
  }

  importFiles(files, pointer) {
    return this.#change(async () => {
      for (const file of files) {
        try {
          announce(await this.game.importFile(file, pointer));
        } catch (problem) {
          if (!(problem instanceof Problem)) throw problem;
          this.#fileErrors.push(...problem.errors);
        }
      }
    });
  }

  copy() {
    try {
      if (this.#loaded) copyAsCurl(this.#request());
    } catch (problem) {
      this.#fail(problem);
    }
  }

  edited(redraw) {
    if (waiting) return;
    this.#fileErrors = [];
    if (redraw) this.#drawForm();
    this.#drawBoard();
    this.#refresh(TYPING_PAUSE_MS);
  }

  #request() {
    checkNumbers(form);
    return this.game.request();
  }

  /** `action` gives the arguments of an entry in the log. */
  async #play(action) {
    let entry;
    await this.#change(async () => {
      const [summary, ...rest] = await action();
      entry = this.#log.add(summary, ...rest);
      announce(summary);
    });
    if (entry) byId("board-column").scrollIntoView({ block: "start" });
  }

  /** Changes run one at a time with the form locked, so that each starts from what the last one left. */
  #change(action) {
    newest += 1;
    waiting += 1;
    preview.setAttribute("aria-busy", "true");
    const done = queue.then(async () => {
      const focused = form.contains(document.activeElement) && document.activeElement.id;
      form.inert = true;
      try {
        this.#fileErrors = [];
        if (!this.#loaded) await this.game.load();
        this.#loaded = true;
        await action();
        this.#drawForm();
        this.#drawBoard();
        show(byId("log"), this.#log.view());
        if (waiting === 1) this.#refresh(0);
      } catch (problem) {
        if (!this.#loaded) clear();
        this.#fail(problem);
      } finally {
        waiting -= 1;
        form.inert = false;
        if (focused) byId(focused)?.focus({ preventScroll: true });
      }
    });
    queue = done.catch(reportError);
    return queue;
  }

  #drawForm() {
    show(form, this.game.form(this.#fields));
  }

  #drawBoard() {
    show(byId("board"), this.game.board((action) => this.#play(action)));
  }

  async #refresh(pause) {
    const mine = (newest += 1);
    preview.setAttribute("aria-busy", "true");
    await new Promise((resume) => setTimeout(resume, pause));
    if (mine !== newest) return;
    try {
      const { headline, content } = await this.game.preview(this.#request(), this.#fields);
      if (mine !== newest) return;
      show(preview, content);
      this.#conclude(headline, [], false);
    } catch (problem) {
      if (mine === newest) this.#fail(problem);
    }
  }

  #fail(problem) {
    if (!(problem instanceof Problem)) throw problem;
    const errors = problem.errors.map(({ pointer, detail }) => ({ pointer: this.game.fieldOf(pointer), detail }));
    const retry = h("button", { type: "button", class: "small", onclick: () => this.#change(() => {}) }, "Try again");
    // Figures for an earlier setup must not stand beside this one.
    show(preview, h("p", { class: "empty" }, "There are no odds until that is put right. ", retry));
    this.#conclude(problem.message, errors, true);
  }

  #conclude(headline, errors, failed) {
    showErrors(form, byId("problem"), [...this.#fileErrors, ...errors]);
    byId("headline").textContent = headline;
    byId("headline").classList.toggle("failed", failed);
    preview.setAttribute("aria-busy", "false");
  }
}
