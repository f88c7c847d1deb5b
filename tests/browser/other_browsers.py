"""Starts Firefox and WebKitGTK, each with an empty home folder and no way off this computer.

Their background services are off, and whatever is still asked of another host goes to `proxy`,
a port of the test's own that refuses it.
"""

import json
import shutil
from pathlib import Path

FIREFOX_OFF = (
    *("app.normandy.enabled", "app.update.enabled", "browser.aboutwelcome.enabled"),
    *("browser.newtabpage.enabled", "browser.preonboarding.enabled", "browser.ml.enable"),
    *("browser.region.update.enabled", "browser.search.update", "extensions.update.enabled"),
    *("browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled"),
    *("browser.safebrowsing.blockedURIs.enabled", "browser.safebrowsing.downloads.enabled"),
    *("browser.shell.checkDefaultBrowser", "browser.topsites.contile.enabled"),
    *("datareporting.healthreport.uploadEnabled", "datareporting.policy.dataSubmissionEnabled"),
    *("datareporting.usage.uploadEnabled", "dom.push.connection.enabled"),
    *("extensions.getAddons.cache.enabled", "extensions.systemAddon.update.enabled"),
    *("media.gmp-manager.updateEnabled", "network.captive-portal-service.enabled"),
    *("network.connectivity-service.enabled", "network.proxy.allow_bypass"),
    *("network.proxy.failover_direct", "toolkit.telemetry.unified"),
)
NO_DNS_OVER_HTTPS, MANUAL_PROXY = 5, 1


def firefox_program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def firefox_command(url, home, proxy):
    preferences = dict.fromkeys(FIREFOX_OFF, False) | {
        "browser.region.network.url": "",
        "browser.startup.homepage_override.mstone": "ignore",
        "network.dns.disablePrefetch": True,
        "network.trr.mode": NO_DNS_OVER_HTTPS,
        "network.proxy.type": MANUAL_PROXY,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxy,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxy,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "termsofuse.bypassNotification": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (home / "user.js").write_text("\n".join(lines))
    return [firefox_program(), "--no-remote", "--profile", home, "--width=700", "--height=640", url]


def webkit_program():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)


def webkit_command(url, home, proxy):
    network = [f"--proxy=http://127.0.0.1:{proxy}", "--ignore-host=127.0.0.1"]
    return [webkit_program(), *network, "--geometry=700x600", url]


def environment(display, home):
    return {
        "DISPLAY": display,
        "HOME": str(home),
        "PATH": "/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "GSETTINGS_BACKEND": "memory",
        "NO_AT_BRIDGE": "1",
        "MOZ_CRASHREPORTER_DISABLE": "1",
        "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1",  # Firefox then stops sooner than connect
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # a virtual screen has no GPU
    }
