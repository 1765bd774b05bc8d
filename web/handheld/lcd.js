/**
 * The ROM's capitals, digits and signs, as seven rows of five pixels, a row to a base-32 digit.
 * @type {Record<string, string>}
 */
const FONT = {
  A: "ehhhvhh", B: "uhhuhhu", C: "ehggghe", D: "sihhhis", E: "vgguggv", F: "vgguggg",
  G: "ehgnhhf", H: "hhhvhhh", I: "e44444e", J: "72222ic", K: "hikokih", L: "ggggggv",
  M: "hrllhhh", N: "hhpljhh", O: "ehhhhhe", P: "uhhuggg", Q: "ehhhlid", R: "uhhukih",
  S: "fgge11u", T: "v444444", U: "hhhhhhe", V: "hhhhha4", W: "hhhllla", X: "hha4ahh",
  Y: "hhha444", Z: "v1248gv", 0: "ehjlphe", 1: "4c4444e", 2: "eh1248v", 3: "v2421he",
  4: "26aiv22", 5: "vgu11he", 6: "68guhhe", 7: "v124888", 8: "ehhehhe", 9: "ehhf12c",
  "!": "4444004", '"': "aaa0000", "#": "aavavaa", "$": "4fke5u4", "%": "op248j3", "&": "cik8lid",
  "'": "c480000", "(": "2488842", ")": "8422248", "*": "04lel40", "+": "044v440", ",": "0000c48",
  "-": "000v000", ".": "00000cc", "/": "01248g0", ":": "0cc0cc0", ";": "0cc0c48", "<": "248g842",
  "=": "00v0v00", ">": "8421248", "?": "eh12404", "@": "eh1dlle", "[": "e88888e", "]": "e22222e",
  "^": "4ah0000", "_": "000000v", "`": "8420000", "{": "2448442", "|": "4444444", "}": "8442448",
};
const COLUMNS = 16;
const ROW_ADDRESSES = [0x00, 0x40];
const CUSTOM_CODES = 16;
const SPACE = 32;

/** An HD44780 with only its upper four data lines wired. */
export class Lcd {
  text = new Uint8Array(128).fill(SPACE);
  glyphs = new Uint8Array(64);
  memory = this.text;
  address = 0;
  on = false;
  cursorOn = false;
  backlight = true;
  fourBits = false;
  /** @type {number | null} */
  highNibble = null;
  enable = false;
  /** Since its user last cleared this. */
  isWritten = false;

  /** @param {Record<string, string>} letters By their glyph's eight rows, joined with commas. */
  constructor(letters) {
    this.letters = letters;
  }

  /**
   * @param {boolean} select The level of RS, which is high for data.
   * @param {boolean} enable The display reads the other pins when this one falls.
   * @param {number} data The four data lines.
   */
  setPins(select, enable, data) {
    if (this.enable && !enable) {
      if (!this.fourBits) {
        this.execute(select, data << 4);
      } else if (this.highNibble === null) {
        this.highNibble = data;
      } else {
        this.execute(select, (this.highNibble << 4) | data);
        this.highNibble = null;
      }
    }
    this.enable = enable;
  }

  /**
   * @param {boolean} select
   * @param {number} byte
   */
  execute(select, byte) {
    this.isWritten = true;
    if (select) this.memory[this.address++ % this.memory.length] = byte;
    else if (byte & 0x80) [this.memory, this.address] = [this.text, byte & 0x7f];
    else if (byte & 0x40) [this.memory, this.address] = [this.glyphs, byte & 0x3f];
    else if (byte & 0x20) this.fourBits = !(byte & 0x10);
    else if (byte >> 3 === 1) [this.on, this.cursorOn] = [!!(byte & 4), !!(byte & 2)];
    else if (byte === 1) [this.memory, this.address] = [this.text.fill(SPACE), 0];
  }

  /** @param {string} ascii Replaces the last cells of the bottom row. */
  endWith(ascii) {
    this.text.set(new TextEncoder().encode(ascii), ROW_ADDRESSES[1] + COLUMNS - ascii.length);
  }

  /** The cursor's address, or null while it is hidden. */
  get cursor() {
    return this.on && this.cursorOn && this.memory === this.text ? this.address : null;
  }

  /** The letter in each cell of the two rows. A picture counts as a space. */
  get cells() {
    return ROW_ADDRESSES.map((start) =>
      Array.from(this.text.slice(start, start + COLUMNS), (code) => this.character(code)));
  }

  get rows() {
    return this.cells.map((cells) => cells.join(""));
  }

  /** How many pixels are dark along the middle of the bottom row. */
  get barPixels() {
    const cells = Array.from({ length: COLUMNS }, (_, at) => this.pixels(ROW_ADDRESSES[1] + at, 3));
    return cells.map((bits) => bits.toString(2)).join("").replaceAll("0", "").length;
  }

  /** @param {number} code */
  character(code) {
    if (!this.on) return " ";
    if (code >= CUSTOM_CODES) return String.fromCharCode(code);
    return this.letters[this.glyph(code).join()] ?? " ";
  }

  /** @param {number} code One of the custom codes, which name the eight glyphs twice over. */
  glyph(code) {
    return this.glyphs.subarray((code % 8) * 8, (code % 8) * 8 + 8).map((bits) => bits & 0x1f);
  }

  /**
   * Five bits for one of the eight pixel rows of the cell at an address.
   * @param {number} address
   * @param {number} y
   */
  pixels(address, y) {
    const code = this.text[address];
    if (!this.on) return 0;
    if (y === 7 && address === this.cursor) return 0x1f;
    if (code < CUSTOM_CODES) return this.glyph(code)[y];
    return parseInt(FONT[String.fromCharCode(code)]?.[y] ?? "0", 32);
  }
}

/**
 * @param {Lcd} lcd
 * @param {HTMLCanvasElement} canvas
 */
export function drawLcd(lcd, canvas) {
  // Twice as fine as the screen, which the browser scales down without patterns.
  const pitch = Math.ceil((2 * canvas.clientWidth * devicePixelRatio) / (6 * COLUMNS + 7)) || 1;
  const [dot, margin] = [0.9 * pitch, 4];
  canvas.width = pitch * (6 * COLUMNS - 1 + 2 * margin);
  canvas.height = pitch * (17 + 2 * margin);
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.fillStyle = lcd.backlight ? "#a9cc3e" : "#66783a";
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ROW_ADDRESSES.forEach((start, row) => {
    for (let column = 0; column < COLUMNS; column++) {
      for (let y = 0; y < 8; y++) {
        const bits = lcd.pixels(start + column, y);
        for (let x = 0; x < 5; x++) {
          ctx.fillStyle = bits & (0x10 >> x) ? "#17250c" : "#17250c14";
          ctx.fillRect(pitch * (margin + 6 * column + x), pitch * (margin + 9 * row + y), dot, dot);
        }
      }
    }
  });
}
