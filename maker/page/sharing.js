// @ts-check
// Sharing: the pupils' link with its QR code, and a link to the lesson for a colleague.
import { adviceItem, byId, isSecondTap, say } from "./dom.js";
import { thingsOf } from "./lists.js";
import { onPress, tell, tellOfFailure } from "./news.js";
import { oneAtATime, pythonStarted } from "./python.js";

const LONGEST_IN_MAIL = 1000;
const LONGEST_IN_CLASSROOM = 2024;

/**
 * @param {string} id
 * @param {Record<string, unknown>} remarks By their labels, whether they hold.
 */
function showRemarks(id, remarks) {
  const labels = Object.keys(remarks).filter((label) => remarks[label]);
  byId(id).replaceChildren(...labels.map((label) => adviceItem({ severity: "note", text: say(label) })));
}

/** @param {string} id A field with a link. It gives what to tell the teacher. */
async function copyFrom(id) {
  byId(id).select();
  const isCopied = await navigator.clipboard?.writeText(byId(id).value).then(
    () => true,
    () => false,
  );
  return say(isCopied ? "link_copied" : "link_ready");
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountSharing(desk, python) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sharing"));
  /** @type {import("./lists.js").List | undefined} */
  let shown;

  async function showPupilsLink() {
    const list = desk.list();
    if (list === shown) return;
    const { link, code, lacksClues, isEmpty } = await python("for_pupils", [list]);
    const remarks = {
      link_too_long: !link && !isEmpty,
      link_without_clues: link && lacksClues,
      link_without_pictures: link && !lacksClues && thingsOf(list).length,
      too_long_to_scan: link && !code,
      too_long_for_mail: link.length > LONGEST_IN_MAIL,
      too_long_for_classroom: link.length > LONGEST_IN_CLASSROOM,
      link_is_local: link && /^(localhost|127\..*|\[::1\])$/.test(location.hostname),
    };
    for (const id of ["link-remarks", "pupils-remarks"]) showRemarks(id, remarks);
    byId("code-image").innerHTML = code; // which Python drew
    byId("code").hidden = !code;
    byId("link").value = byId("pupils-link").value = link;
    byId("for-pupils").hidden = !link;
    shown = list;
  }

  // Safari copies only at once, so the link is ready before it is asked for.
  const refresh = oneAtATime(async () => {
    if (!byId("pupils-panel").hidden && (await pythonStarted)) await showPupilsLink();
  });
  byId("outputs").addEventListener("output", () => refresh().catch(tellOfFailure));
  desk.watch(() => {
    if (shown !== desk.list()) byId("pupils-link").value = "";
    if (!byId("pupils-link").value) shown = undefined;
    refresh().catch(tellOfFailure);
  });

  onPress(byId("get-link"), async () => {
    if (shown !== desk.list()) await showPupilsLink();
    if (byId("pupils-link").value) tell(await copyFrom("pupils-link"));
    else tell(say("link_too_long"), { isTrouble: true });
  });
  onPress(byId("share"), async () => {
    await showPupilsLink();
    const fragment = await python("share", [desk.list()]);
    byId("lesson-link").value = `${new URL(location.pathname, location.href)}#play=${fragment}`;
    showRemarks("lesson-remarks", {
      too_long_for_mail: byId("lesson-link").value.length > LONGEST_IN_MAIL && byId("link").value.length <= LONGEST_IN_MAIL,
    });
    byId("for-colleague").hidden = !fragment;
    byId("link-news").textContent = "";
    dialog.classList.remove("is-filled");
    dialog.showModal();
  });
  byId("code").addEventListener("click", (tap) => isSecondTap(tap) || dialog.classList.toggle("is-filled"));
  for (const id of ["link", "lesson-link"])
    byId(`copy-${id}`).addEventListener("click", async () => (byId("link-news").textContent = await copyFrom(id)));
}
