"""The SCORM package, in an independent player."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.practising import tap
from tests.browser.serving import serving
from tests.helpers import ROOT, built, require, write
from tests.workbooks import unzipped

WORDS = """\
language: fr
lives: 2
given: articles
games: [{word: le chat (m), hint: cat}, {word: été, hint: summer}]
"""
PLAYER = ROOT / ".tools/node_modules/scorm-again/dist/scorm12.min.js"
ENVIRONMENT = """<script src="player.js"></script><script>
  window.errors = [];
  function launch(earlier) {
    window.API = new Scorm12API({ logLevel: 5 });
    if (earlier) API.loadFromJSON(earlier);
    for (const name of ["LMSSetValue", "LMSGetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...values) => {
        const result = call(...values);
        if (name === "LMSCommit") window.committed = JSON.parse(API.renderCMIToJSONString());
        if (API.lastErrorCode !== "0") errors.push([name, ...values, API.lastErrorCode]);
        return result;
      };
    }
    document.body.innerHTML = '<iframe src="practice.html" width="800" height="600"></iframe>'
      + '<a href="a.zip">Download</a>';
  }
</script><body>"""


@pytest.fixture
def launch(open_page, tmp_path):
    """Builds a package, and opens it with what an earlier visit committed."""
    require(PLAYER.exists(), "install the test tools (make .tools/installed)")

    def launch(transcript, *flags, earlier=None):
        built(write("a.yaml", transcript), "--scorm", *flags)
        package = Path("output/games/a/a-scorm.zip").read_bytes()
        more = {"player.js": PLAYER.read_bytes(), "index.html": ENVIRONMENT, "a.zip": package}
        for name, data in (unzipped(package) | more).items():
            write(f"course/{name}", data)
        address = servers.enter_context(serving(tmp_path / "course"))
        page = open_page(address, "", may_log_errors=True)
        page.evaluate("launch", earlier)
        expect(page.frame_locator("iframe").locator("#position")).not_to_be_empty()
        return page, page.frame_locator("iframe")

    with ExitStack() as servers:
        yield launch


def reported(page):
    cmi = page.evaluate("committed.cmi")
    assert page.evaluate("errors") == []
    words = [(one["result"], one["student_response"]) for one in cmi["interactions"].values()]
    return cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"], words


def leave(page):
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("API.isTerminated()")


def test_each_guess_is_committed_and_the_next_visit_goes_on_from_it(launch):
    page, pupil = launch(WORDS)
    tap(pupil, "CHAT")
    assert reported(page) == ("incomplete", "50", [("correct", "")])
    with page.expect_download():
        page.get_by_text("Download").click()
    pupil.locator("#next").press("Enter")
    tap(pupil, "TX")

    page, pupil = launch(WORDS, earlier=page.evaluate("committed"))
    expect(pupil.locator("#word")).to_have_text("?T?")
    tap(pupil, "ZETE")
    both = [("correct", ""), ("wrong", "X Z")]
    assert reported(page) == ("incomplete", "50", both)
    pupil.locator("#next").press("Enter")
    tap(pupil, "ET")
    assert reported(page) == ("completed", "50", both)

    # More practice leaves the score as it is.
    for control in ("#next", "#all-again"):
        pupil.locator(control).press("Enter")
    tap(pupil, "XZ")
    leave(page)
    assert reported(page) == ("completed", "50", both)

    page.goto(page.url + "practice.html")
    tap(page, "CHAT")
    expect(page.locator("#task")).to_have_text("Solved!")


def test_opening_reports_no_score_and_a_corrected_list_keeps_the_old_one(launch):
    page, _ = launch(WORDS)
    leave(page)
    assert reported(page) == ("incomplete", "", [])

    page, pupil = launch("games: [kat]")
    tap(pupil, "KAT")
    page, pupil = launch(WORDS, earlier=page.evaluate("committed"))
    tap(pupil, "CHAT")
    leave(page)
    assert reported(page)[:2] == ("completed", "100")


TAP_IN_ORDER = """() => {
  const part = (id) => document.getElementById(id);
  while (part("end").hidden) {
    for (const key of part("keys").children) key.click();
    if (!part("onward").hidden) part("next").click();
  }
}"""


@pytest.mark.parametrize("words", ["bed, face, egg, zebra", "犬, 猫, 山, 川, 人"])
def test_blind_tapping_scores_nothing(launch, words):
    page, _ = launch(f"games: [{words}]")
    page.frames[1].evaluate(TAP_IN_ORDER)
    assert reported(page)[:2] == ("completed", "0")


@pytest.mark.parametrize(
    ("typed", "score", "result"), [("Été", "100", "correct"), ("ete", "", "wrong")]
)
def test_a_spelt_word_scores_only_if_it_is_right(launch, typed, score, result):
    page, pupil = launch("games: [{word: été, hint: summer}]", "--practice", "spell")
    pupil.locator("#typed").fill(typed)
    pupil.locator("#check").click()
    assert reported(page)[1:] == (score, [(result, typed)])
