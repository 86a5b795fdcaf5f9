// Makes ui.CopyButton work.
import { on } from "./dom.js";
import { showToast } from "./toasts.js";

on("click", "[data-copy-field]", (button) => {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(button.dataset.copyField ?? ""));
  field.select();
  // Unlike navigator.clipboard, this works over plain http. Where it fails, the text stays selected.
  if (document.execCommand("copy")) showToast(button.nextElementSibling?.innerHTML ?? "");
});
