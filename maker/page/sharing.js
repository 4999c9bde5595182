// @ts-check
// Sharing: the pupils' link with its QR code, and a link to the lesson for a colleague.
import { adviceItem, byId, isSecondTap, say } from "./dom.js";
import { thingsOf } from "./lists.js";
import { onPress, tellOfFailure } from "./news.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountSharing(desk, python) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sharing"));

  async function show() {
    const list = desk.list();
    const { link, code, fitsClassroom } = await python("for_pupils", [list, byId("listens").checked ? "?listen" : ""]);
    const fragment = await python("share", [list]);
    const remarks = {
      link_too_long: !link,
      too_long_to_scan: link && !code,
      too_long_for_classroom: link && !fitsClassroom,
      link_without_pictures: link && thingsOf(list).length,
      link_is_local: /^(localhost|127\..*|\[::1\])$/.test(location.hostname),
    };
    const told = Object.entries(remarks).flatMap(([label, holds]) =>
      holds ? [adviceItem({ severity: "note", text: say(label) })] : [],
    );
    byId("link-remarks").replaceChildren(...told);
    byId("code-image").innerHTML = code; // which Python drew
    byId("code").hidden = !code;
    byId("link").value = link;
    byId("for-pupils").hidden = !link;
    byId("listens-choice").hidden = !link || !list.choices.language;
    byId("lesson-link").value = `${new URL(location.pathname, location.href)}#play=${fragment}`;
    byId("for-colleague").hidden = !fragment;
    byId("link-news").textContent = "";
  }

  onPress(byId("share"), async () => {
    await show();
    dialog.classList.remove("is-filled");
    dialog.showModal();
  });
  byId("listens").addEventListener("change", () => show().catch(tellOfFailure));
  byId("code").addEventListener("click", (tap) => isSecondTap(tap) || dialog.classList.toggle("is-filled"));
  for (const id of ["link", "lesson-link"]) {
    byId(`copy-${id}`).addEventListener("click", async () => {
      byId(id).select();
      const isCopied = await navigator.clipboard?.writeText(byId(id).value).then(
        () => true,
        () => false,
      );
      byId("link-news").textContent = say(isCopied ? "link_copied" : "link_ready");
    });
  }
}
