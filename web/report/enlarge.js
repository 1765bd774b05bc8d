const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#enlarged"));
const heading = /** @type {HTMLElement} */ (dialog.querySelector("h2"));
const view = /** @type {HTMLElement} */ (dialog.querySelector("[role=group]"));

/**
 * @param {HTMLElement} picture
 * @param {string} title
 */
function show(picture, title) {
  const original = /** @type {Element} */ (picture.firstElementChild);
  const { width, height } = original.getBoundingClientRect();
  heading.textContent = title;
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
  const pictures = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".picture"));
  for (const picture of pictures) {
    const title = picture.closest("figure")?.querySelector("h3, h4")?.textContent ?? "";
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "enlarge",
      textContent: "Enlarge",
    });
    button.setAttribute("aria-label", `Enlarge: ${title}`);
    button.setAttribute("aria-haspopup", "dialog");
    picture.append(button);
    picture.addEventListener("click", () => {
      button.focus({ preventScroll: true }); // so that closing comes back here
      show(picture, title);
    });
  }
  dialog.addEventListener("close", () => view.replaceChildren());
}
