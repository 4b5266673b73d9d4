"""A small wizard log from another system."""

import json

UTTERANCES = {
    "utterances": {
        "ask": {"text": "Tea or coffee?"},
        "tea": {"text": "Here is your tea."},
        "coffee": {"text": "Here is your coffee."},
        "mm": {"text": "Mm.", "static": True},
    },
    "groups": {"café": ["ask", "tea", "coffee", "mm"]},
}


def dialogue(number, **changes):
    drink = "tea" if number % 3 else "coffee"
    turns = [("hello", "ask"), (f"{drink} please", drink), ("why?", "free_text"), ("ok", "mm")]
    listed = [{"user_text": text, "options": None, "choice": choice} for text, choice in turns]
    fields = {"id": f"d{number}", "group": "café", "user": f"u{number // 3}", "turns": listed}
    return json.dumps(fields | changes)
