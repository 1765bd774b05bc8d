/** Comparing what a player types with the answers, whatever its capitals, accents and spaces. */

/** @typedef {Record<string, [counted: string, plain: string]>} Spellings From report/sheet/writing.py. */

export class Spelling {
  /** @param {Spellings} spellings */
  constructor(spellings) {
    this.forms = new Map(Object.entries(spellings));
  }

  /** A text as the letters that count: "Árbol" as "arbol", while Spanish keeps its ñ. @param {string} text */
  counted(text) {
    const foreign = (/** @type {string} */ each) => each.normalize("NFKD").replace(/[^\p{L}\p{N}]|[ʼʻ]/gu, "");
    const characters = [...text.normalize("NFC").toLowerCase()];
    return characters.map((each) => this.forms.get(each)?.[0] ?? foreign(each)).join("");
  }

  /** What typed text may mean, likeliest first. I is a capital ı on a Turkish keyboard, and an i on others. @param {string} text */
  readings(text) {
    const turkish = this.forms.has("ı") ? [text.normalize("NFC").replaceAll("I", "ı")] : [];
    return [...turkish, text].map((each) => this.counted(each));
  }

  /**
   * What is left of `typed` after `letters`, any of which may lack its accent, or null if it starts otherwise.
   * @param {string} typed
   * @param {string} letters
   */
  after(typed, letters) {
    for (const letter of letters) {
      const form = [letter, this.forms.get(letter)?.[1] ?? letter].find((each) => typed.startsWith(each));
      if (form === undefined) return null;
      typed = typed.slice(form.length);
    }
    return typed;
  }
}
