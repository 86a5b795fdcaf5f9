// Keeps what the reader has typed or picked, and not yet sent, while the page changes around it.
import { on } from "./dom.js";

/** @type {WeakSet<Element>} */
const edited = new WeakSet();
/** Forms whose reader has been told of somebody else's change. @type {WeakSet<HTMLFormElement>} */
const warned = new WeakSet();

on("input", "input, select, textarea", (field) => edited.add(field));

/**
 * Lets the server's values into a form again.
 * @param {HTMLFormElement} form
 */
export function forgetEdits(form) {
  for (const field of form.elements) edited.delete(field);
}

/**
 * Drops a form's edits, and shows the server's values.
 * @param {HTMLFormElement} form
 */
export function discardEdits(form) {
  forgetEdits(form);
  HTMLFormElement.prototype.reset.call(form);
}

/**
 * Lets an edited form take the next version that the server sends.
 * @param {HTMLFormElement} form
 */
export function acceptNextVersion(form) {
  warned.add(form);
}

/**
 * An edit is based on the version that the reader saw. If a live update raised that version,
 * sending the form would overwrite the other change unseen.
 * @param {Element} field
 */
function holdsVersion(field) {
  const form = field instanceof HTMLInputElement && field.name === "version" ? field.form : null;
  return form !== null && !warned.delete(form) && [...form.elements].some((other) => edited.has(other));
}

htmx.registerExtension("muster-edits", {
  /**
   * @param {Element} shown
   * @param {{newNode: Element}} detail
   * @returns {boolean} whether the element may change
   */
  htmx_before_morph_node(shown, { newNode }) {
    /** @param {string} name */
    const same = (name) => shown.getAttribute(name) === newNode.getAttribute(name);
    // A morph may reuse a form or a tick box for another row, which the edits were not meant for.
    if (shown instanceof HTMLFormElement && !same("action")) discardEdits(shown);
    if (shown.matches(":is([type=checkbox], [type=radio])") && !same("value") && edited.delete(shown)) {
      Object.assign(shown, { checked: newNode.hasAttribute("checked") });
    }
    return !(same("name") && (edited.has(shown) || holdsVersion(shown)));
  },
});
