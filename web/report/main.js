import { find, findAll } from "#common/dom.js";
import { keepChoices } from "#report/choices.js";
import { enlargeAsInHistory, offerToEnlarge } from "#report/enlarge.js";
import { keepPlace } from "#report/place.js";

/** @param {HTMLElement} card */
async function startWidget(card) {
  const { start } = await import(`#report/${card.dataset.widget}.js`);
  await start(card, JSON.parse(find(":scope > script", card).textContent));
}

const loaded = new Promise((resolve) => addEventListener("load", resolve));
await Promise.all([loaded, ...findAll("[data-widget]").map(startWidget)]);
offerToEnlarge();
keepChoices();
// A card that is still working on a restored choice may yet grow.
while (document.querySelector("[aria-busy=true]")) await new Promise((resolve) => setTimeout(resolve, 20));
keepPlace();
enlargeAsInHistory();
document.body.classList.add("ready");
