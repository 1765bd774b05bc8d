/** @type {Record<string, string>} */
const TIERS = { e: "Easy", m: "Medium", h: "Hard" };

/**
 * @param {string} lines A line for each word: "word misses wins score tier".
 * @param {string} word
 */
function describe(lines, word) {
  if (!word) return "";
  const start = word.includes(" ") ? -1 : lines.indexOf(`\n${word} `);
  if (start < 0) return `“${word}” is not in this dictionary.`;
  const [, misses, wins, score, tier] = lines.slice(start + 1, start + 200).split(/[ \n]/);
  return `${TIERS[tier]}: ${misses} misses on average, ${wins}% of games won, score ${score}.`;
}

for (const form of document.querySelectorAll(".lookup")) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const data = /** @type {HTMLScriptElement} */ (form.querySelector("script"));
  /** @type {string} */
  const lines = JSON.parse(data.text);
  form.addEventListener("submit", (event) => event.preventDefault());
  input.addEventListener("input", () => {
    output.textContent = describe(lines, input.value.trim().toLowerCase().normalize());
  });
}
