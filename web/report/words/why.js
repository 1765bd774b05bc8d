/** The box that says why a word is missing, and how hard it is if it is not. */

import { element, find } from "#common/dom.js";
import { capitalised } from "#common/wording.js";
import { cellText } from "#report/words/columns.js";
import { loadDictionary } from "#report/words/dictionary.js";
import { explain } from "#report/words/explain.js";

/**
 * @param {HTMLElement} card
 * @param {import("#report/words/dictionary.js").CardData} data
 */
export function start(card, data) {
  const input = find("input", card);
  const output = find("output", card);

  async function answer() {
    const asked = input.value;
    output.ariaBusy = "true";
    const paragraphs = asked.trim() ? await describe(asked.trim(), data) : [];
    if (input.value !== asked) return;
    output.replaceChildren(...paragraphs.filter(Boolean).map(paragraph));
    output.ariaBusy = "false";
  }

  card.addEventListener("submit", (event) => event.preventDefault());
  input.addEventListener("input", answer);
  return answer();
}

/**
 * @param {string} typed
 * @param {import("#report/words/dictionary.js").CardData} data
 */
async function describe(typed, data) {
  const dictionary = await loadDictionary(data);
  const { text, row, more = "" } = await explain(typed, dictionary);
  if (row === undefined || !data.hasHangman) return [text, more];
  const [tier, inLength, misses, wins, score] = ["tier", "tier_in_length", "mean_misses", "win_rate", "score"].map(
    (name) => cellText(dictionary, name, row),
  );
  return [
    `${capitalised(tier)}: ${misses} misses on average, ${wins} of games won, score ${score}. ` +
      `For its length it is ${inLength}.`,
    text,
  ];
}

/**
 * Settings, which stand between backticks, are shown as code.
 * @param {string} text
 */
function paragraph(text) {
  const parts = text.split(/(?<= )`([a-z][^`]*)`/);
  return element("span", {}, ...parts.map((part, index) => (index % 2 ? element("code", {}, part) : part)));
}
