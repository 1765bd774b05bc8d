import { element, find, findAll } from "#common/dom.js";

const dialog = find("dialog");
const view = find("[role=group]", dialog);

/**
 * @param {HTMLElement} picture
 * @param {string} title
 */
function show(picture, title) {
  const original = /** @type {Element} */ (picture.firstElementChild);
  const { width, height } = original.getBoundingClientRect();
  find("h2", dialog).textContent = title;
  view.style.setProperty("--shape", String(width / height));
  view.style.setProperty("--on-the-page", `${width}px`);
  view.replaceChildren(original.cloneNode(true));
  // An animation's controls stay behind, so its copy stands still at the moment that it showed.
  const [moving, copy] = [picture, view].map((each) => each.querySelector("svg"));
  if (moving && copy) {
    copy.pauseAnimations();
    copy.setCurrentTime(moving.getCurrentTime());
  }
  dialog.showModal();
  view.scrollTo(0, 0);
}

/** Gives each `.picture` a button that opens it larger. A click on the picture does the same. */
export function offerToEnlarge() {
  for (const picture of findAll(".picture")) {
    const title = picture.closest("figure")?.querySelector("h3, h4")?.textContent ?? "";
    const aria = { ariaLabel: `Enlarge: ${title}`, ariaHasPopup: "dialog" };
    const button = element("button", { type: "button", className: "enlarge", ...aria }, "Enlarge");
    picture.append(button);
    picture.addEventListener("click", () => {
      button.focus({ preventScroll: true }); // so that closing comes back here
      show(picture, title);
    });
  }
  dialog.addEventListener("close", () => view.replaceChildren());
}
