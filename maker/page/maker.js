// The page as a whole: loading, the preview, playing, downloading and sharing.
"use strict";

(async () => {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("maker-data").textContent);
  const say = createLabels(data);
  const shared = /^#play=(.*)/.exec(location.hash)?.[1];
  let fileName = "";

  function tell(text, isTrouble = false) {
    byId("news").textContent = text;
    byId("news").dataset.severity = isTrouble ? "error" : "";
  }

  function fail(label) {
    document.documentElement.classList.remove("resuming");
    byId("loading").hidden = true;
    byId("failure").textContent = say(label);
  }

  const python = startRuntime({
    // Starting Python takes the last fifth.
    onProgress: (bytes) => (byId("progress").value = 0.8 * Math.min(1, bytes / data.runtimeBytes)),
    onReady: () => (byId("loading").hidden = shared === undefined),
    onFailure: fail,
  });

  // `onLoad` is given the lesson's `LessonInterface`. Until it has chosen a screen, none shows.
  function play(lesson, onLoad) {
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: lesson, title: say("lesson"), allow: "fullscreen" });
    frame.style.visibility = "hidden";
    frame.addEventListener("load", () => {
      onLoad(frame.contentWindow.galleryLesson);
      frame.style.visibility = "";
      frame.contentWindow.focus();
    });
    byId("stage").replaceChildren(frame);
    document.documentElement.classList.add("playing");
  }

  window.addEventListener("hashchange", () => location.reload());
  if (shared !== undefined) {
    byId("loading").querySelector("label").textContent = say("loading_lesson");
    byId("leave").textContent = say("make_your_own");
    byId("leave").addEventListener("click", () => location.assign(location.pathname));
    const lesson = await python("shared_lesson", shared).catch(() => "");
    if (!lesson) return fail("bad_link");
    return play(lesson, ({ arrive, startIfNew }) => {
      arrive(isReturnVisit());
      startIfNew();
    });
  }

  function showPreview(overview) {
    const picture = byId("preview");
    URL.revokeObjectURL(picture.src);
    if (overview.preview) picture.src = URL.createObjectURL(new Blob([overview.preview], { type: "image/svg+xml" }));
    picture.hidden = !overview.preview;
    byId("no-preview").hidden = Boolean(overview.preview);
    byId("results").disabled = !overview.count;
    byId("link").hidden = true;
    fileName = overview.fileName;
    tell("");
  }

  const editor = await mountEditor({
    python,
    say,
    locale: data.locale,
    onOverview: showPreview,
    onTrouble: (label) => tell(say(label), true),
  });
  const make = (what) => python("make", editor.request(), what);

  async function withPngs(svgs) {
    const files = {};
    for (const [number, [path, svg]] of Object.entries(svgs).entries()) {
      tell(say("drawing", { n: number + 1, total: Object.keys(svgs).length }));
      files[path.replace("/", "-").replace(/svg$/, "png")] = await svgAsPng(svg);
      files[`svg/${path}`] = svg;
    }
    return files;
  }

  async function download(what) {
    const made = await make(what);
    const files = what === "images" ? await withPngs(made) : made;
    const names = Object.keys(files);
    const name = names.length === 1 ? names[0] : `${fileName}-${what}.zip`;
    saveFile(name, names.length === 1 ? files[name] : await python("zipped", files));
    return say("saved", { name });
  }

  async function openLesson({ isReturn }) {
    const [lesson] = Object.values(await make("lesson"));
    play(new TextDecoder().decode(lesson), ({ arrive }) => arrive(isReturn));
  }

  function closeLesson() {
    byId("stage").replaceChildren();
    document.documentElement.classList.remove("playing", "resuming");
    byId("play").focus();
  }

  // Playing is a step in the browser's history: Back leaves it, and Forward or a reload goes on with it.
  function followHistory() {
    if (history.state?.isPlaying) openLesson({ isReturn: true }).catch(() => history.back());
    else closeLesson();
  }

  async function playNow() {
    await openLesson({ isReturn: false });
    history.pushState({ isPlaying: true }, "");
    return "";
  }

  async function share() {
    const fragment = await python("share", editor.request());
    if (!fragment) return say("link_too_long");
    const link = `${new URL(location.pathname, location)}#play=${fragment}`;
    Object.assign(byId("link"), { value: link, hidden: false }).select();
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    return `${say(isCopied ? "link_copied" : "link_ready")} ${editor.hasPhotos() ? say("link_without_pictures") : ""}`;
  }

  function onPress(button, work) {
    button.addEventListener("click", async () => {
      if (button.getAttribute("aria-busy") === "true") return;
      button.setAttribute("aria-busy", true);
      tell(say("working"));
      await work().then(tell, () => tell(say("making_failed"), true));
      button.setAttribute("aria-busy", false);
    });
  }

  onPress(byId("play"), playNow);
  onPress(byId("share"), share);
  for (const button of document.querySelectorAll("[data-download]")) {
    onPress(button, () => download(button.dataset.download));
  }
  byId("leave").addEventListener("click", () => history.back());
  window.addEventListener("popstate", followHistory);
  if (history.state?.isPlaying) followHistory();
})();
