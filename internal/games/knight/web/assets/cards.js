// Writes cards into their text field from the pad below it. The server reads the text.

document.addEventListener("click", ({ target }) => {
  const key = target instanceof Element ? target.closest("[data-cards] .pad button") : null;
  const field = key?.closest("[data-cards]")?.querySelector("textarea");
  const either = key?.parentElement?.querySelector("[data-either]");
  if (!(key instanceof HTMLElement) || !field || !either) return;

  const joining = either.ariaPressed === "true";
  either.ariaPressed = String(key === either && !joining);
  if (key === either) return;

  const cards = field.value.split(/[,;\n]/).map((card) => card.trim()).filter(Boolean);
  const [source, ...words] = [...(key.parentElement?.querySelectorAll("select") ?? [])].map((select) => select.value);
  const power = [...words, key.dataset.points].join(" ").trim();
  if ("erase" in key.dataset) cards.pop();
  else if ("sideways" in key.dataset) cards.push("sideways");
  else if (joining && cards.length > 0) cards.push(`${cards.pop()} / ${power}`);
  else cards.push(`${source} ${power}`.trim());

  field.value = cards.join(", ");
  // A live update spares a field that has been edited.
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
