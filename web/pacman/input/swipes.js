import { headingOf } from "#pacman/engine/arena.js";

const SWIPE_PIXELS = 14;

/**
 * A finger steers as soon as it has moved a little, and again at each bend, without being lifted.
 * Two people have a half of the surface each, and three or four have a quarter.
 *
 * @param {HTMLElement} surface
 * @param {import("#pacman/modes/mode.js").Controls} controls
 */
export function listenToSwipes(surface, controls) {
  /** @type {Map<number, { person: number, x: number, y: number }>} */
  const fingers = new Map();
  surface.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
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
  addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
