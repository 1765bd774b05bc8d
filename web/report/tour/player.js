/** Controls for a tour's animation. They stop the SVG's own clock, and set it to each moment. */

import { find, findAll, reducedMotion } from "#common/dom.js";
import { counted, grouped } from "#common/wording.js";

/** @typedef {{ moves: string, pelletsLeft: number[] }} Tour The pellets are counted from step 0. */

const REST_STEPS = 20; // how long it rests at the end before it starts again
const LONGEST_FRAME_MS = 250; // so that it does not leap on coming back from another tab
/** @type {Record<string, string>} */
const DIRECTIONS = { U: "up", D: "down", L: "left", R: "right" };

/**
 * @param {Tour} tour
 * @param {number} step
 */
function describe({ moves, pelletsLeft }, step) {
  const move = `Step ${grouped(step)} of ${grouped(moves.length)}: ${DIRECTIONS[moves[step - 1]]}`;
  return `${step ? move : "At the start"}. ${counted(pelletsLeft[step], "pellet")} to go.`;
}

/**
 * @param {HTMLElement} card
 * @param {Tour} tour
 */
export function start(card, tour) {
  if (!tour.moves) return;
  const svg = find("svg", card);
  const slider = find("input", card);
  const speed = find("select", card);
  const toggle = find("[data-toggle]", card);
  const stepsPerSecond = Number(find("animateMotion", card).dataset.stepsPerSecond);
  const last = tour.moves.length;
  let [position, isPlaying, isInView, frameRequest] = [0, false, false, 0];
  const step = () => Math.min(Math.round(position), last);

  function show() {
    svg.setCurrentTime(Math.min(position, last) / stepsPerSecond);
    slider.valueAsNumber = step();
    slider.ariaValueText = find("[data-place]", card).textContent = describe(tour, step());
  }

  /** @param {number} before When the last frame was drawn, in milliseconds. */
  function requestFrame(before) {
    cancelAnimationFrame(frameRequest);
    if (!isPlaying || !isInView) return;
    frameRequest = requestAnimationFrame((now) => {
      const seconds = Math.min(Math.max(now - before, 0), LONGEST_FRAME_MS) / 1000;
      position = (position + seconds * stepsPerSecond * Number(speed.value)) % (last + REST_STEPS);
      show();
      requestFrame(now);
    });
  }

  /** @param {boolean} wanted */
  function setPlaying(wanted) {
    isPlaying = wanted;
    toggle.textContent = wanted ? "Pause" : "Play";
    requestFrame(performance.now());
  }

  /** @param {number} wanted */
  function pauseAt(wanted) {
    setPlaying(false);
    position = Math.min(Math.max(wanted, 0), last);
    show();
  }

  /** The slider speaks for itself, but a button does not. */
  function announce() {
    find("[role=status]", card).textContent = describe(tour, step());
  }

  toggle.addEventListener("click", () => {
    if (isPlaying) {
      pauseAt(step());
      announce();
    } else {
      if (position >= last) position = 0;
      setPlaying(true);
    }
  });
  for (const button of findAll("[data-step]", card))
    button.addEventListener("click", () => {
      pauseAt(step() + Number(button.dataset.step));
      announce();
    });
  // A screen reader would read out every step of a slider that moved while it had the focus.
  for (const type of ["focus", "input"])
    slider.addEventListener(type, () => pauseAt(slider.valueAsNumber));
  reducedMotion.addEventListener("change", () => reducedMotion.matches && pauseAt(step()));
  new IntersectionObserver((changes) => {
    isInView = changes[changes.length - 1].isIntersecting;
    requestFrame(performance.now());
  }).observe(card);

  // Someone who asks for reduced motion gets the moving picture too, as it now waits for them.
  find(".still", card).remove();
  find(".not-still", card).removeAttribute("class");
  svg.pauseAnimations();
  show();
  setPlaying(!reducedMotion.matches);
}
