// Typed ways to reach the document.

/**
 * Returns an element of the layout, which every page has.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function part(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the layout has no ${selector}`);
  return element;
}

/**
 * Handles an event within any element that matches, whenever that element arrived.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement | SVGElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement || element instanceof SVGElement) handle(element, event);
  });
}
