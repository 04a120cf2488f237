// Form controls, each bound to a place in a game's state by a JSON Pointer.

import { h } from "./dom.js";
import { words } from "./format.js";
import { read, write } from "./pointer.js";

export const fieldId = (pointer) => `field${pointer.replaceAll("/", "-")}`;

/** `edited(redraw, label, pointer)` is called after each change, and `load(files, pointer)` when files are picked. */
export function fieldsFor(state, edited, load) {
  function field(pointer, label, control, { wide, half, quiet, kind = "" }) {
    control.id = fieldId(pointer);
    const caption = h("label", { for: control.id, class: quiet && "unseen" }, label);
    const parts = kind ? [control, caption] : [caption, control];
    return h("div", { class: `field ${kind} ${wide ? "span" : half ? "half" : ""}`, "data-pointer": pointer }, parts);
  }

  // `then` follows a change that alters other fields, and has the form drawn again.
  const setter = (pointer, valueOf, { then }) => (event) => {
    const value = valueOf(event.target);
    write(state, pointer, value);
    then?.(value);
    edited(Boolean(then), `the change to ${event.target.labels[0].textContent}`, event.type === "input" ? pointer : null);
  };

  return {
    text(pointer, label, options = {}) {
      const oninput = setter(pointer, ({ value }) => value || undefined, options);
      const { placeholder } = options;
      return field(pointer, label, h("input", { value: read(state, pointer), placeholder, oninput }), options);
    },

    number(pointer, label, options = {}) {
      const oninput = setter(pointer, ({ value }) => (value === "" ? undefined : Number(value)), options);
      const { min = 0, max, placeholder } = options;
      const control = h("input", { type: "number", value: read(state, pointer), min, max, placeholder, oninput });
      return field(pointer, label, control, options);
    },

    /** A choice is a code, or `[value, label]`. */
    select(pointer, label, choices, options = {}) {
      const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, words(choice)]));
      const current = read(state, pointer) ?? undefined;
      const control = h(
        "select",
        { onchange: setter(pointer, ({ selectedIndex }) => pairs[selectedIndex][0], options) },
        pairs.map(([value, text]) => h("option", { value: value ?? "", selected: value === current }, text)),
      );
      return field(pointer, label, control, options);
    },

    check(pointer, label, options = {}) {
      const checked = Boolean(read(state, pointer) ?? options.otherwise);
      const onchange = setter(pointer, (box) => box.checked, options);
      return field(pointer, label, h("input", { type: "checkbox", checked, onchange }), { ...options, kind: "check" });
    },

    file(pointer, label, { multiple } = {}) {
      const onchange = ({ target }) => {
        load([...target.files], pointer);
        target.value = "";
      };
      const control = h("input", { type: "file", class: "unseen", multiple, onchange });
      return field(pointer, label, control, { wide: true, kind: "file" });
    },

    button(id, label, action, attributes) {
      const onclick = () => {
        action();
        edited(true, `“${attributes?.["aria-label"] ?? label}”`);
      };
      return h("button", { id, type: "button", class: "small", onclick, ...attributes }, label);
    },
  };
}

export const grid = (...fields) => h("div", { class: "grid" }, fields);

export const checks = (...fields) => h("div", { class: "checks span" }, fields);

/** `pointer` catches the errors of whatever in the group has no field of its own. */
export const group = (title, pointer, ...content) =>
  h("fieldset", { class: "card", "data-pointer": pointer }, h("legend", null, title), content);
