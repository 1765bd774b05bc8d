import { offerToEnlarge } from "#report/enlarge.js";

/** @param {HTMLElement} card */
async function startWidget(card) {
  const { start } = await import(`#report/${card.dataset.widget}.js`);
  const data = /** @type {HTMLScriptElement} */ (card.querySelector(":scope > script"));
  await start(card, JSON.parse(data.text));
}

const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-widget]"));
await Promise.all([...cards].map(startWidget));
offerToEnlarge();
document.body.classList.add("ready");
