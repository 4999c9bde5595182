// @ts-check
// Puts the page together. The lists show, and can be edited, before Python has started.
import { mountControls } from "./controls.js";
import { openDesk } from "./desk.js";
import { allWithin } from "./dom.js";
import { mountDownloads } from "./downloads.js";
import { mountEditing } from "./editing.js";
import { mountHandouts } from "./handouts.js";
import { mountIntake } from "./intake.js";
import { mountBackups, mountInstalling, showKeeping } from "./keeping.js";
import { migrate } from "./migration.js";
import { mountNews, tellOfFailure } from "./news.js";
import { mountPreview } from "./preview.js";
import { connectPython, pythonStarted } from "./python.js";
import { mountSeveral } from "./several.js";
import { mountSharing } from "./sharing.js";
import { mountSidebar } from "./sidebar.js";
import { createTable } from "./table.js";
import { mountTheatre, playShared } from "./theatre.js";
import { mountToolbar } from "./toolbar.js";
import { mountViews } from "./views.js";

const root = document.documentElement;

async function startMaker() {
  mountInstalling();
  const desk = await openDesk(showKeeping);
  const python = connectPython(desk.shelf.thing);
  const table = createTable(desk);
  const controls = mountControls(desk, python);
  mountNews(desk);
  mountViews();
  mountToolbar(desk);
  mountEditing(desk, table);
  const ticks = mountSidebar(desk, table);
  mountIntake(desk, python, controls.takeFont);
  const downloads = mountDownloads(desk, python);
  mountSeveral(desk, python, downloads, ticks);
  mountBackups(desk, python, downloads);
  mountHandouts(desk, python);
  mountSharing(desk, python);
  mountTheatre(desk, python);
  mountPreview(desk, python, {
    onSlide: table.mark,
    onChecked({ answers, advice }) {
      table.showAnswers(answers);
      table.showAdvice(advice);
      controls.showAdvice(advice);
    },
  });
  for (const button of allWithin(document, "[data-closes]"))
    button.addEventListener("click", () => button.closest("dialog")?.close());
  root.classList.add("started");
  migrate(desk, python).catch(tellOfFailure);
  // Only now, so that it finds the large files in the browser's cache. Some frames and private windows have none.
  if (await pythonStarted) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

const shared = /^#play=(.*)/.exec(location.hash)?.[1];
window.addEventListener("hashchange", () => location.reload());
pythonStarted.then((hasStarted) => root.classList.toggle("has-python", hasStarted));
if (shared === undefined) startMaker();
else
  playShared(
    shared,
    connectPython(async () => undefined),
  );
