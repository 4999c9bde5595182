// @ts-check
// A link that opens the lesson.
import { byId, say } from "./dom.js";
import { thingsOf } from "./lists.js";
import { onPress, tell } from "./news.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountSharing(desk, python) {
  onPress(byId("share"), async () => {
    const list = desk.list();
    const fragment = await python("share", [list]);
    if (!fragment) return tell(say("link_too_long"), { isTrouble: true });
    const link = `${new URL(location.pathname, location.href)}#play=${fragment}`;
    Object.assign(byId("link"), { value: link, hidden: false }).select();
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    tell(
      `${say(isCopied ? "link_copied" : "link_ready")} ${thingsOf(list).length ? say("link_without_pictures") : ""}`,
    );
  });
  desk.watch(() => (byId("link").hidden = true));
}
