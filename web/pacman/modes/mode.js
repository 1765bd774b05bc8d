/**
 * What the page needs of Watch, Alone and Together.
 * @typedef {object} Mode
 * @property {"ready" | "playing" | "paused" | "over"} phase The style sheet shows what suits it.
 * @property {number} speed Of the clock, while playing.
 * @property {import("#pacman/draw/view.js").Scene} scene
 * @property {number[]} people The seats that people have.
 * @property {() => import("#pacman/engine/game.js").Happening[]} tick Plays a frame.
 * @property {() => void} toggle Starts, pauses or resumes.
 * @property {() => void} reset
 * @property {(seat: number, heading: number) => void} steer
 * @property {() => void} refresh Brings the page's text up to date.
 */

/**
 * What a keyboard, a gamepad or a finger can do.
 * @typedef {object} Controls
 * @property {(seat: number, heading: number) => boolean} key Says whether the key was used.
 * @property {(person: number, heading: number) => void} steer People count from 0, without bots.
 * @property {() => number} people
 * @property {() => boolean} isSteering Whether a person is playing at this moment.
 * @property {() => void} toggle
 * @property {() => void} start
 * @property {() => void} pause
 */

export {};
