// What the chat page needs beyond the site's own scripts: opening forms, listing commands, and following replies.

/** @type {WeakSet<Element>} */
const opened = new WeakSet();
/** The newest message that has been scrolled to. */
let followed = "";

function openSheet() {
  const sheet = document.querySelector("[data-sheet]");
  const dialog = sheet?.querySelector("dialog");
  if (!sheet || !dialog || opened.has(sheet)) return;
  opened.add(sheet);
  const address = location.href;
  // A form that was submitted has moved on to its outcome already.
  dialog.addEventListener("close", () => location.href === address && sheet.querySelector("a")?.click());
  dialog.showModal();
}

/** Shows the commands that match what is typed, if it starts with a slash. */
function listCommands() {
  const input = document.querySelector("#composer input");
  const list = document.querySelector("#commands");
  if (!(input instanceof HTMLInputElement) || !(list instanceof HTMLElement)) return;
  const typed = input.value.toLowerCase();
  const items = [...list.querySelectorAll("li")];
  for (const item of items) {
    const line = item.dataset.line ?? "";
    item.hidden = !typed.startsWith("/") || !(line.includes(typed.slice(1)) || typed.startsWith(`${line} `));
  }
  list.hidden = items.every((item) => item.hidden);
}

/** Brings the answer to the visitor's own action into view, and the open channel's tab. */
function follow() {
  const newest = document.querySelector(".message:last-child");
  if (!newest || newest.id === followed) return;
  followed = newest.id;
  if (newest.hasAttribute("data-own")) newest.closest(".log")?.scrollTo(0, 0);
  document.querySelector(".rooms [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function update() {
  openSheet();
  listCommands();
  follow();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#commands")) document.forms.namedItem("composer")?.reset();
});
document.addEventListener("input", listCommands);
document.addEventListener("reset", () => setTimeout(listCommands));
document.addEventListener("muster:updated", update);
update();
