// Opens dialogs, and asks hx-confirm's question in one.
import { on, part } from "./dom.js";

on("click", "[data-open]", (button) => {
  part(`#${CSS.escape(button.dataset.open ?? "")}`, HTMLDialogElement).showModal();
});

on("click", "[data-close]", (button) => button.closest("dialog")?.close());

on("click", "body", (_, event) => {
  const menu = document.querySelector(".account[open]");
  if (menu && !event.composedPath().includes(menu)) menu.removeAttribute("open");
});

/**
 * Asks the reader to choose.
 * @param {string} question
 * @param {string[]} choices
 * @returns {Promise<number>} the index of the choice, or -1 for none
 */
export function ask(question, choices) {
  const dialog = part("#ask", HTMLDialogElement);
  part("#ask-question", HTMLElement).textContent = question;
  const buttons = choices.map((choice, index) => {
    const button = document.createElement("button");
    button.textContent = choice;
    button.value = String(index);
    button.classList.toggle("primary", choices.length === 1);
    return button;
  });
  part("#ask-choices", HTMLElement).replaceChildren(...buttons);
  dialog.returnValue = "-1";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(Number(dialog.returnValue || -1)), { once: true });
  });
}

/** @param {import("htmx.org").HtmxRequestCtx} ctx */
function questionOf({ request, sourceElement }) {
  return request.submitter?.getAttribute("hx-confirm") ?? sourceElement.getAttribute("hx-confirm") ?? "";
}

// htmx looks for the question on a form, and not on the button that sent it.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => Object.assign(ctx, { confirm: questionOf(ctx) }));

document.addEventListener("htmx:confirm", async (event) => {
  event.preventDefault();
  const { ctx, issueRequest, dropRequest } = event.detail;
  const label = (ctx.request.submitter ?? ctx.sourceElement).textContent.trim();
  const choice = await ask(questionOf(ctx), [label]);
  (choice === 0 ? issueRequest : dropRequest)();
});
