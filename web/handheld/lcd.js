/**
 * The characters that the game uses, as seven rows of five pixels, a row to a base-32 digit.
 * @type {Record<string, string>}
 */
const FONT = {
  A: "ehhhvhh", B: "uhhuhhu", C: "ehggghe", D: "sihhhis", E: "vgguggv", F: "vgguggg",
  G: "ehgnhhf", H: "hhhvhhh", I: "e44444e", J: "72222ic", K: "hikokih", L: "ggggggv",
  M: "hrllhhh", N: "hhpljhh", O: "ehhhhhe", P: "uhhuggg", Q: "ehhhlid", R: "uhhukih",
  S: "fgge11u", T: "v444444", U: "hhhhhhe", V: "hhhhha4", W: "hhhllla", X: "hha4ahh",
  Y: "hhha444", Z: "v1248gv", 0: "ehjlphe", 1: "4c4444e", 2: "eh1248v", 3: "v2421he",
  4: "26aiv22", 5: "vgu11he", 6: "68guhhe", 7: "v124888", 8: "ehhehhe", 9: "ehhf12c",
  "%": "op248j3", ".": "00000cc",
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
    if (select) this.memory[this.address++ % this.memory.length] = byte;
    else if (byte & 0x80) [this.memory, this.address] = [this.text, byte & 0x7f];
    else if (byte & 0x40) [this.memory, this.address] = [this.glyphs, byte & 0x3f];
    else if (byte & 0x20) this.fourBits = !(byte & 0x10);
    else if (byte >> 3 === 1) [this.on, this.cursorOn] = [!!(byte & 4), !!(byte & 2)];
    else if (byte === 1) [this.memory, this.address] = [this.text.fill(SPACE), 0];
  }

  /** The cursor's address, or null while it is hidden. */
  get cursor() {
    return this.on && this.cursorOn && this.memory === this.text ? this.address : null;
  }

  /** The two rows as text, with custom glyphs left blank. */
  get rows() {
    /** @param {number} code */
    const visible = (code) => (this.on ? Math.max(code, SPACE) : SPACE);
    return ROW_ADDRESSES.map((start) =>
      String.fromCharCode(...this.text.slice(start, start + COLUMNS).map(visible)));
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
    if (code < CUSTOM_CODES) return this.glyphs[(code % 8) * 8 + y];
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
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = lcd.backlight ? "#a9cc3e" : "#66783a";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  ROW_ADDRESSES.forEach((start, row) => {
    for (let column = 0; column < COLUMNS; column++) {
      for (let y = 0; y < 8; y++) {
        const bits = lcd.pixels(start + column, y);
        for (let x = 0; x < 5; x++) {
          pen.fillStyle = bits & (0x10 >> x) ? "#17250c" : "#17250c14";
          pen.fillRect(pitch * (margin + 6 * column + x), pitch * (margin + 9 * row + y), dot, dot);
        }
      }
    }
  });
}
