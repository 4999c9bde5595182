"""Unicode for what Word shows by means of a font or a position."""

_SIGNS = "0123456789+-−=()"
_POSITIONS = {
    "superscript": str.maketrans(_SIGNS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾"),
    "subscript": str.maketrans(_SIGNS, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}
_PRIVATE = 0xF000  # Word adds this to the codes of a font of symbols
# Runs of characters, by the code of the first.
_RUNS = {
    "symbol": {
        0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
        0x61: "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
        0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
        0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
        0xF1: "⟩∫",
    },
    "wingdings": {
        0x20: " ✏✂✁",
        0x28: "☎✆✉",
        0x3F: "✍",
        0x45: "☜☞☝☟",
        0x4A: "☺😐☹",
        0x6C: "●❍■□□❑❒⬧⧫◆❖⬥",
        0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
        0x9E: "·•▪○",
        0xA7: "▪◻",
        0xAB: "★",
        0xD8: "➢",
        0xDF: "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⇔⇕",
        0xFB: "✗✓☒☑",
    },
}
_FONTS = {
    font: {
        offset + code: character
        for first, run in runs.items()
        for code, character in enumerate(run, first)
        for offset in (0, _PRIVATE)
    }
    for font, runs in _RUNS.items()
}


def positioned(text: str, position: str) -> str:
    """Letters stay as they are, so that 1st and Mme can be guessed."""
    if position in _POSITIONS and not any(map(str.isalpha, text)):
        return text.translate(_POSITIONS[position])
    return text


def in_font(text: str, font: str) -> str:
    return text.translate(_FONTS[font.lower()]) if font.lower() in _FONTS else text


def symbol(code: int, font: str) -> str:
    """Empty if it is not known."""
    if font.lower() in _FONTS or "dings" in font.lower() or code >> 8 == _PRIVATE >> 8:
        return _FONTS.get(font.lower(), {}).get(code, "")
    return chr(code) if chr(code).isprintable() else ""
