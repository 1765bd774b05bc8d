import { find, findAll } from "#common/dom.js";
import { offerToEnlarge } from "#report/enlarge.js";

/** @param {HTMLElement} card */
async function startWidget(card) {
  const { start } = await import(`#report/${card.dataset.widget}.js`);
  await start(card, JSON.parse(find(":scope > script", card).textContent));
}

await Promise.all(findAll("[data-widget]").map(startWidget));
offerToEnlarge();
document.body.classList.add("ready");
