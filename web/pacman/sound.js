/** @typedef {import("#pacman/engine/game.js").GameEvent["kind"]} Kind */

/**
 * Each sound is a few notes, in semitones from A, and the seconds that a note lasts.
 * @type {Partial<Record<Kind, [number[], number]>>}
 */
const TUNES = {
  energizer: [[-5, 2, 7, 14], 0.05],
  star: [[7, 11, 14, 19, 23], 0.05],
  "star appears": [[19, 26], 0.08],
  "ghost eaten": [[12, 19, 24], 0.04],
  caught: [[2, -2, -7, -14], 0.1],
  "extra life": [[12, 16, 19, 24, 19, 24], 0.07],
  cleared: [[0, 5, 9, 12, 17], 0.1],
};
const PELLET_NOTES = [0, 3, 5, 7, 5, 3];

export class Sound {
  /** @type {AudioContext | null} */
  audio = null;
  pellets = 0;

  /** A browser lets sound begin only in answer to a click or a key. */
  wake() {
    (this.audio ??= new AudioContext()).resume();
  }

  /** @param {Kind} kind */
  play(kind) {
    const { audio } = this;
    if (audio?.state !== "running") return;
    const isPellet = kind === "pellet";
    const [notes, seconds] = isPellet
      ? [[PELLET_NOTES[this.pellets++ % PELLET_NOTES.length]], 0.04]
      : (TUNES[kind] ?? [[], 0]);
    notes.forEach((note, place) => {
      const start = audio.currentTime + place * seconds;
      const frequency = 440 * 2 ** (note / 12);
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(isPellet ? 0.05 : 0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2 * seconds);
    });
  }
}
