/** Reads what src/wordkiln/words/page/packing.py writes. */

/**
 * @typedef {string | number | boolean | null} Value
 * @typedef {{ values: Value[], places: string }} Packed
 * @typedef {{ values: Value[], places: Uint32Array }} Column Row i has `values[places[i]]`.
 */

const MOST_SHARED = 31;
const LINE_END = 10;

/**
 * Data that a section left in the page.
 * @param {string} key
 * @returns {any}
 */
export function lookUp(key) {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById(`lookup/${key}`));
  return JSON.parse(script.text);
}

/** @param {string} packed */
export async function unpackTexts(packed) {
  const bytes = await decompress(packed);
  let size = bytes.length;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] <= MOST_SHARED) size += bytes[i];
  const lines = new Uint8Array(size);
  for (let i = 0, start = 0, end = 0; i < bytes.length; i++) {
    if (bytes[i] > MOST_SHARED) {
      lines[end++] = bytes[i];
    } else {
      const previous = start;
      lines[end++] = LINE_END;
      start = end;
      for (let shared = 0; shared < bytes[i]; shared++) lines[end++] = lines[previous + shared];
    }
  }
  return new TextDecoder().decode(lines).split("\n").slice(1);
}

/**
 * @param {Packed} packed
 * @returns {Promise<Column>}
 */
export async function unpackValues({ values, places: packed }) {
  const bytes = await decompress(packed);
  const rows = bytes.length / 4;
  const places = new Uint32Array(rows);
  for (let plane = 0; plane < 4; plane++) {
    for (let row = 0; row < rows; row++) places[row] |= bytes[plane * rows + row] << (8 * plane);
  }
  return { values, places };
}

/**
 * @param {Column} column
 * @param {number} row
 */
export function valueAt({ values, places }, row) {
  return values[places[row]];
}

/** @param {string} base64 */
async function decompress(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
