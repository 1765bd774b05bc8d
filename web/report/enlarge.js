/** Pictures that open larger. An open one is a step in the browser's history, so Back closes it. */

import { element, find, findAll } from "#common/dom.js";

const dialog = find("dialog");
const view = find("[role=group]", dialog);
const pictures = findAll(".picture");

/** @param {HTMLElement} picture */
const titleOf = (picture) => picture.closest("figure")?.querySelector("h3, h4")?.textContent ?? "";

/** @param {HTMLElement} picture */
function show(picture) {
  const original = /** @type {Element} */ (picture.firstElementChild);
  const { width, height } = original.getBoundingClientRect();
  // What a script draws changes with the reader's choice, and its label says what it shows now.
  const isDrawing = original instanceof SVGElement;
  find("h2", dialog).textContent = (isDrawing && original.ariaLabel) || titleOf(picture);
  view.style.setProperty("--shape", String(width / height));
  view.style.setProperty("--least-width", `${isDrawing ? 0 : 1.75 * width}px`);
  view.replaceChildren(original.cloneNode(true));
  // An animation's controls stay behind, so its copy stands still at the moment that it showed.
  const [moving, copy] = [picture, view].map((each) => each.querySelector("svg"));
  if (moving && copy) {
    copy.pauseAnimations();
    copy.setCurrentTime(moving.getCurrentTime());
  }
  find(".enlarge", picture).focus({ preventScroll: true }); // so that closing comes back here
  dialog.showModal();
  view.scrollTo(0, 0);
}

/** Opens the picture that this step of the history names, or closes the one that is open. */
export function enlargeAsInHistory() {
  const picture = pictures[history.state?.enlarged];
  if (picture) show(picture);
  else dialog.close();
}

/** Gives each `.picture` a button that opens it larger. A click on the picture does the same. */
export function offerToEnlarge() {
  /** @type {Promise<unknown> | undefined} A step back that is under way would undo a new one. */
  let stepBack;
  for (const [index, picture] of pictures.entries()) {
    const aria = { ariaLabel: `Enlarge: ${titleOf(picture)}`, ariaHasPopup: "dialog" };
    picture.append(element("button", { type: "button", className: "enlarge", ...aria }, "Enlarge"));
    picture.addEventListener("click", async () => {
      await stepBack;
      history.pushState({ enlarged: index }, "");
      show(picture);
    });
  }
  addEventListener("popstate", enlargeAsInHistory);
  dialog.addEventListener("close", () => {
    if (dialog.open) return; // the event comes late, and another picture has opened since
    view.replaceChildren();
    if (history.state?.enlarged === undefined) return;
    stepBack = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
  });
}
