import { headingOf } from "#pacman/engine/arena.js";

const SWIPE_PIXELS = 14;

/**
 * A finger steers as soon as it has moved a little, and again at each bend, without being lifted.
 * It may begin anywhere on the page, so that it need not hide the maze. Two people have a side
 * each, and three or four have a corner.
 *
 * @param {HTMLElement} stage Its middle is where their areas meet.
 * @param {import("#pacman/modes/mode.js").Controls} controls
 */
export function listenToSwipes(stage, controls) {
  /** @type {Map<number, { person: number, x: number, y: number }>} */
  const fingers = new Map();
  addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    const people = controls.people();
    const [right, low] = [people > 1 && x > left + width / 2, people > 2 && y > top + height / 2];
    fingers.set(pointerId, { person: Number(right) + 2 * Number(low), x, y });
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger || Math.hypot(x - finger.x, y - finger.y) < SWIPE_PIXELS) return;
    controls.steer(finger.person, headingOf(x - finger.x, y - finger.y));
    Object.assign(finger, { x, y });
  });
  // Otherwise the browser takes a quick swipe for a fling, and spends the next tap on stopping it.
  addEventListener(
    "touchmove",
    (event) => {
      const isOnControl = /** @type {Element} */ (event.target).closest("a, button, label");
      if (controls.isSteering() && !isOnControl) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
