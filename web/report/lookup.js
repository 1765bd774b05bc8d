// Each search box holds a line for each word: "word misses wins score tier".
const TIERS = { e: "Easy", m: "Medium", h: "Hard" };

function describe(lines, word) {
  if (!word) return "";
  const start = word.includes(" ") ? -1 : lines.indexOf(`\n${word} `);
  if (start < 0) return `“${word}” is not in this dictionary.`;
  const [, misses, wins, score, tier] = lines.slice(start + 1, start + 200).split(/[ \n]/);
  return `${TIERS[tier]}: ${misses} misses on average, ${wins}% of games won, score ${score}.`;
}

for (const form of document.querySelectorAll(".lookup")) {
  const lines = JSON.parse(form.querySelector("script").textContent);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const word = event.target.value.trim().toLowerCase().normalize();
    form.querySelector("output").textContent = describe(lines, word);
  });
}
