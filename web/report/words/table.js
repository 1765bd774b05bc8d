/** The table of words, to filter, sort, copy and save. */

import { element, find, findAll } from "#common/dom.js";
import { counted, grouped } from "#common/wording.js";
import { rowsMeeting, sortedRows } from "#report/words/choose.js";
import { COLUMNS, cellText, columnsOf, savedValue } from "#report/words/columns.js";
import { loadDictionary, memoized } from "#report/words/dictionary.js";
import { csv, forPasting } from "#report/words/spreadsheet.js";

const MOST_SHOWN = 200;

/**
 * @param {HTMLElement} card
 * @param {import("#report/words/dictionary.js").CardData} data
 */
export async function start(card, data) {
  const form = find("form", card);
  const table = find("table", card);
  const status = find("[role=status]", card);
  const order = /** @type {HTMLSelectElement} */ (find("[name=order]", form));
  const actions = findAll("button", find(".controls", card));
  form.addEventListener("submit", (event) => event.preventDefault());

  const dictionary = await loadDictionary(data);
  const names = columnsOf(dictionary);
  const sorted = memoized((by) => sortedRows(dictionary, by));
  /** @type {number[]} */
  let chosen = [];

  function update() {
    const choices = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const mistake = mistakeIn(form);
    const matching = mistake ? [] : rowsMeeting(dictionary, sorted(choices.order), conditions(choices), choices.pattern);
    const fit = choices.for_children ? rowsMeeting(dictionary, matching, { for_children: Boolean }) : matching;
    chosen = choices.limit ? fit.slice(0, Number(choices.limit)) : fit;
    status.textContent = mistake || summary(chosen.length, fit.length, matching.length - fit.length);
    for (const button of actions) button.disabled = !chosen.length;
    table.tBodies[0].replaceChildren(...chosen.slice(0, MOST_SHOWN).map(tableRow));
    card.style.setProperty("--word-column", `${table.rows[0].cells[0].offsetWidth}px`);
    const [by, direction] = choices.order.split(":");
    for (const [index, heading] of [...table.rows[0].cells].entries()) {
      heading.ariaSort = names[index] !== by ? null : direction === "1" ? "ascending" : "descending";
    }
  }

  /** @param {number} row */
  function tableRow(row) {
    const [word, ...others] = names.map((name) => cellText(dictionary, name, row));
    const heading = element("th", { scope: "row", lang: dictionary.spelling.language }, word);
    return element("tr", {}, heading, ...others.map((text) => element("td", {}, text)));
  }

  /** @param {string} name */
  function heading(name) {
    const { title, orders } = COLUMNS[name];
    if (!orders) return element("th", { scope: "col" }, title);
    const [first, second] = Object.entries(orders).map(([label, direction]) => new Option(label, `${name}:${direction}`));
    order.append(first, second);
    const button = element("button", {}, title);
    button.addEventListener("click", () => {
      (first.selected ? second : first).selected = true;
      order.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return element("th", { scope: "col" }, button);
  }

  const wholeTable = () => [
    names.map((name) => COLUMNS[name].title),
    ...chosen.map((row) => names.map((name) => savedValue(dictionary, name, row))),
  ];

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = `Copied ${counted(chosen.length, "word")}.`;
    } catch {
      status.textContent = "The browser does not let this page copy. Save the words as CSV instead.";
    }
  }

  /** @type {Record<string, () => unknown>} */
  const perform = {
    copyWords: () => copy(forPasting(chosen.map((row) => [dictionary.words[row]]))),
    copyTable: () => copy(forPasting(wholeTable())),
    save: () => download(`${dictionary.name}-words.csv`, csv(wholeTable())),
  };
  for (const button of actions) button.addEventListener("click", perform[String(button.dataset.action)]);
  table.createTHead().append(element("tr", {}, ...names.map(heading)));
  if (data.hasHangman) order.value = "mean_misses:-1";
  find(".words-for-children", form).hidden = dictionary.columns.for_children.values.every(Boolean);
  form.addEventListener("input", update);
  update();
}

/**
 * Marks the first number that cannot be meant, and says what to do about it.
 * @param {HTMLFormElement} form
 */
function mistakeIn(form) {
  const numbers = /** @type {HTMLInputElement[]} */ (findAll("[type=number]", form));
  const { shortest, longest } = form;
  const invalid = numbers.find((field) => !field.validity.valid);
  const isReversed = shortest?.valueAsNumber > longest?.valueAsNumber;
  const wrong = invalid ?? (isReversed && longest);
  for (const field of numbers) field.ariaInvalid = field === wrong ? "true" : null;
  if (invalid) return `“${invalid.labels?.[0].textContent.trim()}” takes a whole number, 1 or more. Leave it empty for no limit.`;
  if (!isReversed) return "";
  return `No word has at least ${counted(shortest.valueAsNumber, "letter")} and at most ${longest.value}. Swap the two lengths.`;
}

/** @param {Record<string, string>} choices */
function conditions({ shortest, longest, difficulty, familiarity, base_form: isBaseOnly, fair: isFairOnly }) {
  /** @type {import("#report/words/choose.js").Conditions} */
  const tests = { length: (length) => Number(length) >= Number(shortest || 0) && Number(length) <= Number(longest || Infinity) };
  if (difficulty) {
    const [column, tier] = difficulty.split(":");
    tests[column] = (value) => value === tier;
  }
  if (familiarity) tests.familiarity = (level) => familiarity.split(" ").includes(String(level));
  if (isBaseOnly) tests.base_form = Boolean;
  if (isFairOnly) tests.unfair = (reason) => reason === null;
  return tests;
}

/**
 * @param {number} chosen
 * @param {number} matching
 * @param {number} unfit
 */
function summary(chosen, matching, unfit) {
  const sentences = [matching ? `${counted(matching, "word")} ${matching === 1 ? "matches" : "match"}.` : "No word matches."];
  if (unfit) sentences.push(`That leaves out ${grouped(unfit)} as unfit for children.`);
  if (chosen > MOST_SHOWN) sentences.push(`The table shows ${MOST_SHOWN}, but copying and saving take ${grouped(chosen)}.`);
  else if (chosen < matching) sentences.push(chosen === 1 ? "Here is the first." : `Here are the first ${chosen}.`);
  return sentences.join(" ");
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv;charset=utf-8" }));
  element("a", { href, download: name }).click();
}
