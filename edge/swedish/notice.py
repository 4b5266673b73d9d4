"""What the robot keeps and who steers it, in easy Swedish, before learners say yes or no."""

from edge.actions import Phrase


def notice(keep_days: int) -> tuple[Phrase, ...]:
    texts = (
        "Jag är en robot. Ibland är det en människa som hör er och väljer vad jag säger.",
        "Jag sparar vad jag själv säger, och hur länge ni pratar.",
        "Jag sparar dina ord bara om du säger ja. Jag sparar din röst bara om du säger ja.",
        "Jag lär mig av samtalet bara om du säger ja.",
        f"Det jag sparar tar jag bort efter {keep_days} {'dag' if keep_days == 1 else 'dagar'}.",
        "Du får öva också om du säger nej. Du kan ångra dig när du vill. Säg det till läraren.",
    )
    return tuple(Phrase("notice", text) for text in texts)
