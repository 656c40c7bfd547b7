"""Starts each engine with an empty profile, and hides how their drivers differ."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.command import Command

PLAIN_LOCALE = Path("/usr/lib/locale/C.utf8")
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; }"  # or no window is as narrow as a phone
SINGLE_CLICKS = "gtk-double-click-time=0"  # as in Playwright, however soon one press follows another
FIREFOX_QUIET = {
    "network.dns.disabled": True,  # the tests' servers have no names, so nothing else can be reached
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}

# WebKit's driver has no way to the console, so errors are heard only from a test's first look at each page.
WATCH = """if (!window.isWatched) {
    window.isWatched = true;
    const note = (text) => {
        sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), text]);
    };
    console.error = (...words) => note(words.join(" "));
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
}"""
WATCHED = """if (origin === "null") return [];
const errors = JSON.parse(sessionStorage.errors ?? "[]");
delete sessionStorage.errors;
return errors;"""


class Session:
    """One running browser. Selenium is always given the programs' paths, so that it never looks for them online."""

    programs = ()  # for each that is needed, the names that it goes by
    has_touch = False

    @classmethod
    def paths(cls):
        return [next(filter(None, map(shutil.which, names)), None) for names in cls.programs]

    @classmethod
    def missing(cls):
        return [names[0] for names, path in zip(cls.programs, cls.paths(), strict=True) if not path]

    def __init__(self, folder, locale, still):
        self.folder, self.downloads = folder, folder / "downloads"
        self.downloads.mkdir()
        with ExitStack() as self.running:
            self.driver = self.running.enter_context(self.start(locale, still))
            self.running = self.running.pop_all()
        self.driver.set_script_timeout(120)

    def close(self):
        self.running.close()

    def accept_download(self):
        """Answers the browser's question, if it asks where to save."""


class FirefoxSession(Session):
    name = "firefox"
    programs = (("firefox-esr", "firefox"), ("geckodriver",))
    has_touch = True

    def start(self, locale, still):
        options = webdriver.FirefoxOptions()
        options.binary_location, geckodriver = self.paths()
        options.add_argument("-headless")
        options.enable_bidi = True
        preferences = {
            **FIREFOX_QUIET,
            "intl.accept_languages": locale,
            "ui.prefersReducedMotion": int(still),
            "ui.primaryPointerCapabilities": 6,  # a mouse that hovers, of which a headless Firefox finds none
            "ui.allPointerCapabilities": 6,
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        env = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it ignores `services.settings.server`
        driver = webdriver.Firefox(options, webdriver.FirefoxService(geckodriver, env=env))
        driver.command_executor.client_config.websocket_interval = 0.003  # how often Selenium looks for an answer
        self.errors = []
        driver.script.add_javascript_error_handler(lambda entry: self.errors.append(entry.text))
        driver.script.add_console_message_handler(self._hear)
        return driver

    def close(self):
        with self.running:
            self.driver.execute(Command.QUIT)  # first, or Selenium waits ten seconds for its own socket to close

    def run(self, window, promise):
        """By WebDriver BiDi, since the classic way runs in a sandbox, where `import` makes modules of its own."""
        answer = self.driver.script.evaluate(promise, {"context": window}, await_promise=True)
        if answer["type"] == "exception":
            raise RuntimeError(answer["exceptionDetails"]["text"])
        return answer["result"].get("value")

    def _hear(self, entry):
        if entry.level == "error":
            self.errors.append(entry.text)

    def new_errors(self):
        return [self.errors.pop(0) for _ in range(len(self.errors))]

    def resize(self, viewport):
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=viewport)


class WebKitSession(Session):
    """WebKitGTK's MiniBrowser, which has no headless mode, on a virtual screen of its own."""

    name = "webkit"
    programs = (("WebKitWebDriver",), ("Xvfb",), ("xdotool",))

    def start(self, locale, still):
        webdriver_path, xvfb, self.xdotool = self.paths()
        self.env = {**os.environ, "DISPLAY": self._start_screen(xvfb), **self._desktop(locale, still)}
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument("--enable-smooth-scrolling=false")
        self._xdotool("mousemove", "1919", "1399")  # the screen's own pointer would point at the page too
        return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(webdriver_path, env=self.env))

    def _xdotool(self, *words):
        subprocess.run([self.xdotool, *words], env=self.env, check=True, timeout=30)

    def _start_screen(self, xvfb):
        command = [xvfb, "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1400x24"]
        screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.running.enter_context(screen)
        self.running.callback(screen.terminate)
        return f":{screen.stdout.readline().strip()}"

    def _desktop(self, locale, still):
        """WebKit takes its language, its motion and its folders from the desktop. Returns the variables for one."""
        (self.folder / "gtk-3.0").mkdir()
        settings = ["[Settings]", f"gtk-enable-animations={int(not still)}", SINGLE_CLICKS]
        (self.folder / "gtk-3.0/settings.ini").write_text("\n".join(settings))
        (self.folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        (self.folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{self.downloads}"\n')
        language = f"{locale.replace('-', '_')}.UTF-8"
        (self.folder / language).symlink_to(PLAIN_LOCALE)  # only its name matters, so the system need not have it
        folders = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "LOCPATH"], str(self.folder))
        alone = {"GDK_BACKEND": "x11", "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
        return {**folders, **alone, "LC_ALL": language, "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}

    def run(self, _window, promise):
        return self.driver.execute_script(f"{WATCH} return {promise}")

    def new_errors(self):
        return self.driver.execute_script(WATCHED)

    def resize(self, viewport):
        bars = self.driver.execute_script("return outerHeight - innerHeight")
        self.driver.set_window_rect(0, 0, viewport["width"], viewport["height"] + bars)
        # There is no window manager to give it the keyboard.
        self._xdotool("search", "--sync", "--onlyvisible", "--class", "MiniBrowser", "windowfocus")

    def accept_download(self):
        self._xdotool("key", "Return")


SESSIONS = {session.name: session for session in (FirefoxSession, WebKitSession)}
