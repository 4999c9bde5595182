// @ts-check
// Playing a lesson in a frame that covers the page.
import { byId, element, isSecondTap, say } from "./dom.js";
import { onPress } from "./news.js";
import { failToStart, pythonStarted } from "./python.js";

const root = document.documentElement;

/**
 * Until the lesson has chosen a screen, none shows.
 * @param {string} html
 * @param {(lesson: LessonInterface) => void} onLoad
 */
function play(html, onLoad) {
  const frame = element("iframe", { srcdoc: html, title: say("lesson"), allow: "fullscreen" });
  frame.style.visibility = "hidden";
  frame.addEventListener("load", () => {
    onLoad(/** @type {any} */ (frame.contentWindow).galleryLesson);
    frame.style.visibility = "";
    frame.contentWindow?.focus();
  });
  byId("stage").replaceChildren(frame);
  root.classList.add("playing");
}

/**
 * @param {string} fragment
 * @param {import("./python.js").Python} python
 */
export async function playShared(fragment, python) {
  byId("loading-text").textContent = say("loading_lesson");
  byId("leave").textContent = say("make_your_own");
  byId("leave").addEventListener("click", () => location.assign(location.pathname));
  if (!(await pythonStarted)) return;
  const html = await python("shared_lesson", [fragment]).catch(() => "");
  if (!html) return failToStart("bad_link");
  play(html, ({ arrive, startIfNew }) => {
    arrive(isReturnVisit());
    startIfNew();
  });
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountTheatre(desk, python) {
  /** @param {boolean} isReturn */
  async function open(isReturn) {
    const list = desk.list();
    const { played } = await python("check", [list]);
    const [bytes] = Object.values(await python("make", [list, "lesson"]));
    play(new TextDecoder().decode(bytes), ({ arrive }) => arrive(isReturn, { list: list.id, rows: played }));
  }

  function close() {
    byId("stage").replaceChildren();
    root.classList.remove("playing");
    byId("play").focus();
  }

  // Playing is a step in the browser's history: Back leaves it, and Forward or a reload goes on with it.
  function followHistory() {
    if (!history.state?.isPlaying) return close();
    desk.open(history.state.list);
    byId("loading-text").textContent = say("loading_lesson");
    open(true).catch(() => history.back());
  }

  onPress(byId("play"), async () => {
    await open(false);
    history.pushState({ ...history.state, isPlaying: true }, "");
  });
  byId("leave").addEventListener("click", (tap) => !isSecondTap(tap) && history.back());
  window.addEventListener("popstate", followHistory);
  if (history.state?.isPlaying) followHistory();
}
