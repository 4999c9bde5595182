"""The browsers that are installed on the machine, as Playwright drives them."""

from tests.helpers import ROOT, program, require

AXE = ROOT / ".tools/node_modules/axe-core/axe.min.js"
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
}


def launch(playwright, name, downloads):
    if name == "chromium":
        path = program("chromium", "chromium-browser", "google-chrome", package="chromium")
        return playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)
    return playwright.firefox.launch(
        channel="moz-firefox",  # an ordinary Firefox, over WebDriver BiDi
        executable_path=program("firefox-esr", "firefox", package="firefox-esr"),
        # Playwright does not notice a page that Back brings out of the cache.
        firefox_user_prefs=QUIET_FIREFOX | {"browser.sessionhistory.max_total_viewers": 0},
        downloads_path=downloads,
    )


def violations(page):
    require(AXE.exists(), "install axe-core (npm install --prefix .tools axe-core)")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run().then((result) => result.violations)")
    return [(one["id"], one["nodes"][0]["html"]) for one in found]
