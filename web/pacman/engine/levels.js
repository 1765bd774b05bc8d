/** The figures that change from level to level, as docs/internals/ghosts.md gives them. */

export const FRAMES_A_SECOND = 60;
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];
const ELROY_PELLETS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100];
const HOUSE_PELLETS = [
  [0, 30, 90],
  [0, 0, 50],
];
// Each row holds from its level until the next row's.
const SPEEDS = [
  { from: 21, pacman: 90, ghost: 95, tunnel: 50, energized: 90, frightened: 95 },
  { from: 5, pacman: 100, ghost: 95, tunnel: 50, energized: 100, frightened: 60 },
  { from: 2, pacman: 90, ghost: 85, tunnel: 45, energized: 95, frightened: 55 },
  { from: 1, pacman: 80, ghost: 75, tunnel: 40, energized: 90, frightened: 50 },
];
const MODES = [
  { from: 5, seconds: [5, 20, 5, 20, 5, 1037, 1 / 60] },
  { from: 2, seconds: [7, 20, 7, 20, 5, 1033, 1 / 60] },
  { from: 1, seconds: [7, 20, 7, 20, 5, 20, 5] },
];

/** @param {number} seconds */
export const inFrames = (seconds) => Math.round(seconds * FRAMES_A_SECOND);

/** @param {number} number From 1. */
export function level(number) {
  const [speeds] = SPEEDS.filter(({ from }) => from <= number);
  const [modes] = MODES.filter(({ from }) => from <= number);
  let clock = 0;
  return {
    number,
    speeds,
    modeChanges: modes.seconds.map((seconds) => (clock += inFrames(seconds))),
    frightFrames: inFrames(FRIGHT_SECONDS[number - 1] ?? 0),
    elroyPellets: ELROY_PELLETS[number - 1] ?? 120,
    housePellets: HOUSE_PELLETS[number - 1] ?? [0, 0, 0],
    idleFrames: inFrames(number < 5 ? 4 : 3),
  };
}
