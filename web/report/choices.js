/**
 * The reader's choices, kept in the address: `#words-standard&words-standard.pattern=c*`.
 * The first item is the place that the link opens at. Only the fragment is used, since a page that
 * is opened from a mail may change nothing else, and no server is sent it.
 */

import { findAll } from "#common/dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @type {(field: Field) => string} */
const valueOf = (field) => (field.type === "checkbox" ? (field.matches(":checked") ? "yes" : "no") : field.value);

/** @type {(field: Field) => string} */
const idAround = (field) => field.parentElement?.closest("[id]")?.id ?? "top";

/** @type {(field: Field) => string} */
const keyOf = (field) => `${idAround(field)}.${field.name}`;

function readAddress() {
  const [[anchor] = [""], ...choices] = new URLSearchParams(location.hash.slice(1));
  return { anchor, choices: new Map(choices) };
}

/**
 * Sets it as a reader would, so that its card follows, and to nothing that a reader could not.
 * @param {Field} field
 * @param {string} value
 */
function choose(field, value) {
  if (value === valueOf(field)) return;
  if (field instanceof HTMLSelectElement) {
    if ([...field.options].some((option) => option.value === value)) field.value = value;
  } else if (field.type !== "checkbox") {
    field.value = field.maxLength < 0 ? value : value.slice(0, field.maxLength);
  } else if (["yes", "no"].includes(value)) {
    field.checked = value === "yes";
  }
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * Restores each field that has a `name`, in the page's order, and keeps the address in step.
 * What the fields hold at this call is their default, which the address leaves out.
 */
export function keepChoices() {
  const fields = /** @type {Field[]} */ (findAll("input[name], select[name]"));
  const defaults = new Map(fields.map((field) => [field, valueOf(field)]));
  let anchor = "";
  let isKeyHeld = false;

  function record() {
    const changed = fields.filter((field) => valueOf(field) !== defaults.get(field));
    const choices = String(new URLSearchParams(changed.map((field) => [keyOf(field), valueOf(field)])));
    const place = encodeURIComponent(anchor);
    const fragment = choices ? `${place || "top"}&${choices}` : place;
    if (fragment === location.hash.slice(1)) return;
    history.replaceState(history.state, "", new URL(`#${fragment}`, location.href));
  }

  /** Back only moves about the page, and changes no field. @param {boolean} isNew */
  function arrive(isNew) {
    const address = readAddress();
    if (isNew && address.choices.size) {
      for (const [field, initial] of defaults) {
        choose(field, initial);
        choose(field, address.choices.get(keyOf(field)) ?? initial);
      }
    }
    anchor = address.anchor;
    history.replaceState({ ...history.state }, ""); // a step with a state is no longer new
    record();
    if (isNew) document.getElementById(anchor)?.scrollIntoView();
  }

  /** @param {Event} event */
  function notice({ target }) {
    const field = fields.find((each) => each === target);
    if (!field) return;
    anchor = idAround(field);
    if (!isKeyHeld) record();
  }

  /** Browsers refuse to change the address as often as a held key repeats. @param {KeyboardEvent} event */
  function waitForKey({ repeat }) {
    if (isKeyHeld && !repeat) record();
    isKeyHeld = repeat;
  }

  arrive(true);
  addEventListener("popstate", () => arrive(!history.state));
  addEventListener("input", notice);
  addEventListener("change", notice);
  addEventListener("keydown", waitForKey);
  addEventListener("keyup", waitForKey);
}
