/** Rows as text that a spreadsheet opens rightly. */

/** @typedef {import("#report/words/packing.js").Value} Value */

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel does not take a file for UTF-8
const STARTS_A_FORMULA = /^[=+\-@]/;
const PERCENTAGE = /^\d+\.\d+%$/;
// Excel follows its user's region: where a half is 0,5, it looks for semicolons between cells.
const HAS_DECIMAL_COMMA = (0.5).toLocaleString().includes(",");

/** @param {Value[][]} rows */
export function csv(rows) {
  return `${BYTE_ORDER_MARK}${delimited(rows, HAS_DECIMAL_COMMA ? ";" : ",", "\r\n")}\r\n`;
}

/** @param {Value[][]} rows */
export function forPasting(rows) {
  return delimited(rows, "\t", "\n");
}

/**
 * @param {Value[][]} rows
 * @param {string} separator
 * @param {string} lineEnd
 */
function delimited(rows, separator, lineEnd) {
  /** @param {Value} value */
  const cell = (value) => {
    if (typeof value !== "string" || PERCENTAGE.test(value)) return String(value ?? "").replace(".", HAS_DECIMAL_COMMA ? "," : ".");
    const text = STARTS_A_FORMULA.test(value) ? `'${value}` : value;
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => row.map(cell).join(separator)).join(lineEnd);
}
