// The live board: the pieces of a slide as Python composed them, filtered by the facts of a frame.
"use strict";

// The fonts that the frames were drawn in, as the families "Board 0", "Board 1" and so on.
function loadFonts(kit) {
  const faces = kit.fonts.map((font, number) => {
    const bytes = Uint8Array.from(atob(font), (character) => character.charCodeAt(0));
    return new FontFace(`Board ${number}`, bytes, { weight: "100 900" });
  });
  for (const face of faces) document.fonts.add(face);
  const families = [...kit.fonts.map((_, number) => `"Board ${number}"`), "system-ui", "sans-serif"];
  document.documentElement.style.setProperty("--board-fonts", families.join(", "));
  return Promise.allSettled(faces.map((face) => face.load()));
}

function mountBoard(svg, kit) {
  const { leading, capitalHeight, smallest } = kit.type;
  const ruler = document.createElement("canvas").getContext("2d");

  function node(tag, attributes, ...children) {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  function art(name, [x, y], part) {
    const group = node("g", { "data-name": name, transform: `translate(${x} ${y})` });
    group.innerHTML = kit.shared[part]; // paths that Python drew, and never a user's text
    return group;
  }

  function box([x, y, width, height], { fill, stroke, stroke_width: edge, radius }) {
    const inside = { x: x + edge / 2, y: y + edge / 2, width: width - edge, height: height - edge };
    return node("rect", { ...inside, rx: radius, fill, stroke: stroke || "none", "stroke-width": edge });
  }

  function measure(words) {
    ruler.font = `bold 100px ${getComputedStyle(svg).fontFamily}`;
    return ruler.measureText(words);
  }

  function text(name, area, styleKey, [planned, lines, backwards, align, runs]) {
    const style = kit.shared[styleKey];
    const [left, top, width, height] = area;
    // Python can only guess how wide an emoji is in the browser's font.
    const size = Math.min(planned, ...lines.map((line) => Math.ceil((100 * width) / measure(line).width)));
    const x = { left: left + style.padding, centre: left + width / 2, right: left + width - style.padding };
    const anchor = align === "centre" ? "middle" : (align === "right") === backwards ? "start" : "end";
    const first = top + height / 2 + (size * (capitalHeight - (lines.length - 1) * leading)) / 2;
    const look = { "font-size": size, fill: style.colour, "text-anchor": anchor, direction: backwards ? "rtl" : "ltr" };
    const marked = { fill: style.mark_colour, "text-decoration": "underline" };
    const parts = (row) => runs?.[row].map(([words, isMarked]) => (isMarked ? node("tspan", marked, words) : words));
    const rows = lines.map((line, row) =>
      node("text", { x: x[align], y: Math.round(first + row * size * leading), ...look }, ...(parts(row) ?? [line])),
    );
    return node("g", { "data-name": name }, ...(style.fill ? [box(area, style)] : []), ...rows);
  }

  // Only the round knows a slot's words, so they are shrunk to fit here, in Python's steps.
  function slot(name, area, styleKey, words) {
    const style = kit.shared[styleKey];
    const [width, height] = area.slice(2).map((length) => length - 2 * style.padding);
    const ink = measure(words);
    const middle = 50 * capitalHeight;
    const reach = Math.max(ink.actualBoundingBoxAscent - middle, ink.actualBoundingBoxDescent + middle);
    const largest = Math.min((100 * width) / ink.width, height / leading, (50 * height) / reach);
    let size = style.size;
    while (size > largest && size > smallest) size -= 1 + Math.floor(size / 20);
    const backwards = /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(words);
    return text(name, area, styleKey, [size, [words], backwards, style.align]);
  }

  // What is hidden is not in the page at all.
  function showing(pieces, facts) {
    const kinds = {
      when: (fact, values, inner) => (values.includes(facts[fact]) ? showing(inner, facts) : []),
      paper: (fill) => node("rect", { width: "100%", height: "100%", fill }),
      slot: (name, area, style, fact, separator) => slot(name, area, style, facts[fact].replace(/ /g, separator)),
      clue: (name, [x, y, width, height], photo, cover) => [
        node("image", { "data-name": name, x, y, width, height, href: kit.shared[photo] }),
        ...(cover ? [art("picture cover", [x, y], cover)] : []),
      ],
      text,
      art,
    };
    return pieces.flatMap(([kind, ...details]) => kinds[kind](...details));
  }

  return (pieces, facts) => svg.replaceChildren(...showing(pieces, facts));
}
