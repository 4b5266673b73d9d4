"""The pairing card: a page to print and keep with the robot."""

from html import escape

import segno
from segno.helpers import make_wifi

from edge.device.hotspot import Network

_PAGE = """<!doctype html>
<html lang="sv"><meta charset="utf-8"><title>Prata: {robot}</title>
<style>
  body {{ font: 12pt/1.4 sans-serif; max-width: 17cm; margin: 1.5cm auto }}
  main {{ display: flex; gap: 1cm }}
  section {{ flex: 1; min-width: 0 }}
  h2 {{ font-size: 14pt }}
  svg {{ width: 6cm; height: 6cm }}
  code {{ display: block; font-size: 11pt; overflow-wrap: anywhere }}
  [lang=en] {{ display: block; color: #555; font-size: 10pt; font-weight: normal }}
</style>
<h1>Prata: {robot}</h1>
<main>{steps}</main>
<p>Den som har kortet kan styra roboten och läsa det den har sparat. Förvara det inlåst.
<span lang="en">Whoever has this card can steer the robot and read its records. Lock it up.</span>
</html>
"""
_STEP = '<section><h2>{number}. {sv}<span lang="en">{en}</span></h2>{code}{typed}</section>'


def pairing_card(robot: str, url: str, network: Network | None) -> str:
    steps = [("Öppna konsolen", "Open the console", segno.make_qr(url), url.split("#"))]
    if network:
        code = make_wifi(network.ssid, network.password, "WPA")
        steps.insert(0, ("Anslut till nätverket", "Join the Wi-Fi", code, list(network)))
    sections = (
        _STEP.format(
            number=number,
            sv=sv,
            en=en,
            code=code.svg_inline(omitsize=True),
            typed="".join(f"<code>{escape(text)}</code>" for text in texts),
        )
        for number, (sv, en, code, texts) in enumerate(steps, 1)
    )
    return _PAGE.format(robot=escape(robot), steps="".join(sections))
