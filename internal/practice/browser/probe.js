// Runs inside the page under test. Each function answers null until the page is ready for it.
(() => {
  /** @param {string | null | undefined} text */
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

  /** @param {string} selector */
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  /**
   * Scrolls to the first of the elements that a pointer can reach, and gives its centre.
   * @param {Element[]} elements
   */
  function reach(elements) {
    if (document.querySelector("[aria-busy=true]")) return null; // Things are about to move.
    for (const element of elements) {
      if (element.matches(":disabled")) continue;
      for (const block of /** @type {const} */ (["nearest", "center"])) {
        element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
        const box = element.getClientRects()[0];
        if (!box) continue;
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (element.contains(document.elementFromPoint(x, y))) return { x, y };
      }
    }
    return null;
  }

  return {
    /** @param {string} selector */
    point: (selector) => reach(visible(selector)),

    /** @param {string} text */
    pointAtText(text) {
      const controls = visible("a, button, summary, label, [role=button], [role=option], [role=tab]");
      /** @param {Element} control */
      const names = (control) => [tidy(control.textContent), tidy(control.ariaLabel)];
      return reach([
        ...controls.filter((control) => names(control).includes(text)),
        ...controls.filter((control) => names(control).some((name) => name.includes(text))),
      ]);
    },

    /** @param {string} selector */
    text(selector) {
      const [element] = visible(selector);
      return element ? tidy(element instanceof HTMLElement ? element.innerText : element.textContent) : null;
    },

    /**
     * Sets a field whose value is picked; for one that is typed into, selects what it holds.
     * @param {string} selector
     * @param {string} value
     */
    fill(selector, value) {
      const field = /** @type {HTMLInputElement | HTMLSelectElement | undefined} */ (visible(selector)[0]);
      if (!field) return null;
      field.focus();
      if (field instanceof HTMLSelectElement) {
        const option = [...field.options].find((option) => option.value === value || tidy(option.text) === value);
        if (!option) return null;
        field.value = option.value;
      } else if (/date|time|range|color/.test(field.type)) {
        field.value = value;
      } else {
        field.select();
        return { typed: true };
      }
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      return { typed: false };
    },
  };
})()
