// What pages need from a browser, in a form that works in old ones too.
"use strict";

function createLabels({ labels, locale }) {
  const plurals = new Intl.PluralRules(locale);
  return (key, values = {}) => {
    const forms = [labels[key]].flat();
    const form = forms[plurals.select(values.n) === "one" ? 0 : forms.length - 1];
    return form.replace(/{(\w+)}/g, (_, name) => values[name]);
  };
}

/** Whether the page was reached by a reload, Back or Forward. */
function isReturnVisit() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return ["reload", "back_forward"].includes(visit?.type);
}

/**
 * It lasts for as long as the tab does. A page in a frame may have none.
 * @param {string} version What was kept under another version is forgotten.
 * @param {string} [owner]
 */
function createMemory(version, owner = location.pathname) {
  const name = `gallery ${owner}`;

  function read() {
    try {
      const kept = JSON.parse(sessionStorage.getItem(name) ?? "");
      return kept.version === version ? kept : null;
    } catch {
      return null;
    }
  }

  /** @param {{ value: unknown, isSetAside?: boolean }} record */
  function write(record) {
    try {
      sessionStorage.setItem(name, JSON.stringify({ ...record, version }));
    } catch {
      // The page still works, until it is reloaded.
    }
  }

  const found = read();
  return {
    /** What any earlier visit kept, for a page that offers to continue with it. */
    earlier: found?.value ?? null,
    /** What to resume unasked. A fresh visit may be another class's, so neither it nor its reload resumes. */
    recall(isReturn = isReturnVisit()) {
      if (found && !isReturn) write({ value: found.value, isSetAside: true });
      return found && isReturn && !found.isSetAside ? found.value : null;
    },
    /** @param {unknown} value */
    keep: (value) => write({ value }),
  };
}

// Safari before 16.4 has only the names with a prefix, and an iPhone has no full screen at all.
const fullScreen = {
  isOn: () => Boolean(document.fullscreenElement ?? document.webkitFullscreenElement),
  set(on) {
    const page = document.documentElement;
    const wouldBeRefused = on && navigator.userActivation?.isActive === false;
    if (on === fullScreen.isOn() || wouldBeRefused) return;
    if (on) (page.requestFullscreen ?? page.webkitRequestFullscreen)?.call(page)?.catch(() => {});
    else (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
  },
  onChange(listener) {
    for (const name of ["fullscreenchange", "webkitfullscreenchange"]) document.addEventListener(name, listener);
  },
};

// Runs the action that `actionFor` gives for a key, unless the key belongs to the browser or a control.
function onKeys(actionFor) {
  document.addEventListener("keydown", (event) => {
    const { key = "", target } = event;
    const isAltGr = event.getModifierState("AltGraph");
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGr)) return;
    if (target.matches("input[type=text], input[type=number]") && !key.startsWith("Page")) return;
    if (target.matches("input") && /^(Arrow.*| )$/.test(key)) return;
    const isPress = target.matches("button, summary, a") && (key === " " || key === "Enter");
    const action = isPress ? null : actionFor(key);
    // A key that is held down would run through the answers.
    if (action || (isPress && event.repeat)) event.preventDefault();
    if (action && !event.repeat) action();
  });
  // After a click, space should take the next step, and not repeat that click.
  document.addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement.matches("button, [type=radio]")) document.activeElement.blur();
  });
}

/**
 * For a button that stays in its place and adds up: a double tap counts once.
 * @param {() => void} action
 */
function oncePerTap(action) {
  const DOUBLE_TAP_MS = 400;
  let counted = -Infinity;
  return ({ detail }) => {
    if (detail > 0 && performance.now() - counted < DOUBLE_TAP_MS) return;
    counted = performance.now();
    action();
  };
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function saveBlob(name, content) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * Without compression, which gains nothing on JPEGs.
 * @param {Map<string, Uint8Array>} files
 */
function storedZip(files) {
  const [VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY] = [20, 0x800, 0, 0, 0x21];
  const short = (/** @type {number[]} */ ...numbers) => new Uint16Array(numbers);
  const long = (/** @type {number[]} */ ...numbers) => new Uint32Array(numbers);
  const entries = [];
  const index = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const facts = new Blob([
      short(VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY),
      long(crc32(bytes), bytes.length, bytes.length),
      short(name.length, 0),
    ]);
    const entry = new Blob(["PK\x03\x04", facts, name, bytes.slice()]);
    entries.push(entry);
    index.push("PK\x01\x02", short(VERSION), facts, short(0, 0, 0), long(0, offset), name);
    offset += entry.size;
  }
  const directory = new Blob(index);
  const end = ["PK\x05\x06", short(0, 0, files.size, files.size), long(directory.size, offset), short(0)];
  return new Blob([...entries, directory, ...end]);
}
