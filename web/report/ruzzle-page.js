/** The page of `wordkiln ruzzle --page`. While the command runs, the page follows its file. */

import { element } from "#common/dom.js";
import { start } from "#report/boards/picker.js";
import { keepChoices } from "#report/choices.js";
import { keepPlace } from "#report/place.js";

const LOOK_MS = 150;
const GIVE_UP_MS = 2000;

/**
 * A local page may not fetch its own file, but may open it in a frame. There, the file's first
 * script posts its version and stops. So the page reloads at once, and only when there is news.
 * @param {HTMLInputElement} follow
 */
function lookOutForNews(follow) {
  const shown = document.querySelector("meta[name=version]")?.getAttribute("content");
  /** @type {HTMLIFrameElement | undefined} */
  let lookout;
  let timer = setTimeout(look, LOOK_MS);

  function look() {
    lookout?.remove(); // a new frame adds no step to the history
    lookout = element("iframe", { name: "lookout", src: location.href.split("#")[0], hidden: true });
    document.body.append(lookout);
    timer = setTimeout(look, GIVE_UP_MS);
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== lookout?.contentWindow) return;
    clearTimeout(timer);
    if (data === shown || !follow.checked) {
      timer = setTimeout(look, LOOK_MS);
    } else {
      scrollTo(0, 0);
      history.scrollRestoration = "manual"; // or a heading that has grown is pushed out of sight
      location.reload();
    }
  });
}

const card = /** @type {HTMLElement | null} */ (document.querySelector("[data-picker]"));
if (card) start(card, JSON.parse(card.querySelector("script")?.text ?? ""));
document.body.classList.add("ready");
keepChoices(); // the card's id is its board's, so that no choice is carried over to the next
keepPlace();

const follow = /** @type {HTMLInputElement | null} */ (document.getElementById("follow"));
if (follow) lookOutForNews(follow);
