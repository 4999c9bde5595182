"""What a pupil does on the practice page, and stand-ins for a device's voices."""

import json

from tests.browser import teaching

PHONE = {"width": 360, "height": 640}

_VOICES = """((voices, areLate) => {
  window.said = [];
  let listed = areLate ? [] : voices;
  const synthesis = {
    getVoices: () => listed,
    cancel() {},
    speak: ({ text, voice }) => window.said.push(`${voice.name}: ${text}`),
  };
  window.listVoices = () => (listed = voices) && synthesis.onvoiceschanged();
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
})"""
LOCAL = {"name": "local", "lang": "fr-FR", "localService": True}
REMOTE = {"name": "remote", "lang": "fr-FR", "localService": False, "default": True}


def voices(*listed, are_late=False):
    return f"{_VOICES}({json.dumps(listed)}, {json.dumps(are_late)})"


def tiles(page):
    """With _ for each that is hidden or empty."""
    return "".join(
        text.strip("?") or "_" for text in page.locator("#word .tile").all_text_contents()
    )


def tap(page, keys):
    for key in keys:
        page.locator(f'#keys [data-key="{key}"]').click()


def onward(page):
    teaching.wait(page)
    page.locator("#next").click()
    teaching.wait(page)


def results(page):
    return [" ".join(item.split()) for item in page.locator(".results li").all_inner_texts()]
