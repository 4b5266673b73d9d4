"""Written words as a Swedish voice needs them. It spells out letters that it does not know."""

import re
import unicodedata
from itertools import groupby

_LEADING = {
    "t.ex": "till exempel",
    "bl.a": "bland annat",
    "d.v.s": "det vill säga",
    "dvs": "det vill säga",
    "p.g.a": "på grund av",
    "pga": "på grund av",
    "fr.o.m": "från och med",
    "t.o.m": "till och med",
    "s.k": "så kallad",
    "f.d": "före detta",
    "ca": "cirka",
    "kl": "klockan",
    "nr": "nummer",
    "tfn": "telefon",
    "inkl": "inklusive",
    "exkl": "exklusive",
    "resp": "respektive",
}
_CLOSING = {
    "o.s.v": "och så vidare",
    "osv": "och så vidare",
    "m.m": "med mera",
    "m.fl": "med flera",
    "etc": "etcetera",
    "o.d": "och dylikt",
    "e.d": "eller dylikt",
}
"""The dot of one of these may also end the sentence."""
_UNITS = {
    "kr": ("en krona", "kronor"),
    ":-": ("en krona", "kronor"),
    "st": ("en", "stycken"),
    "min": ("en minut", "minuter"),
    "tim": ("en timme", "timmar"),
    "km": ("en kilometer", "kilometer"),
    "m": ("en meter", "meter"),
    "cm": ("en centimeter", "centimeter"),
    "kvm": ("en kvadratmeter", "kvadratmeter"),
    "kg": ("ett kilo", "kilo"),
    "hg": ("ett hekto", "hekto"),
    "g": ("ett gram", "gram"),
    "mg": ("ett milligram", "milligram"),
    "l": ("en liter", "liter"),
    "dl": ("en deciliter", "deciliter"),
    "cl": ("en centiliter", "centiliter"),
    "ml": ("en milliliter", "milliliter"),
    "msk": ("en matsked", "matskedar"),
    "tsk": ("en tesked", "teskedar"),
}
_INNER_DOT = r"(?:\. ?| )"
_SHORT_FORMS = "|".join(
    f"[{each[0]}{each[0].upper()}]{each[1:].replace('.', _INNER_DOT)}"
    for each in _LEADING | _CLOSING
)
_ABBREVIATION = re.compile(rf"(?<![\w-])({_SHORT_FORMS})(?![\w'’-])(\.?) *")
_MEASURE = re.compile(
    rf"(?<![\w,.])(\d+(?:[ ,.]\d+)*) ?({'|'.join(_UNITS)})(?![\w-]|\.\w)(?:\.(?= [a-zåäö]))?"
)
_TIME = re.compile(r"\b([Kk]lockan \d\d?)\.(\d\d)\b")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")

_LETTERS = """
    аa бb вv гg ґg дd ђdj еe ёjo єje жsch зz иi іi їji йj јj кk лl љlj мm нn њnj оo пp рr сs тt
    ћtj уu ўu фf хh цts чtj џdj шsch щsch ъ ыi ь эe юju яja әä ғg қk ңng өö ұu үy һh ҳh ҷdj
    æä øö őö űy ñnj šsch şsch șsch śsch žsch żsch čtj ćtj țts đd łl ıi ħh ŋng œö əä ɛä ɔå
"""
"""Each with its sound in Swedish spelling. Any other Latin or Cyrillic one loses its accents."""
_SOUNDS = {each[0]: each[1:] for each in _LETTERS.split()}
_SCRIPTS_THAT_VOICES_READ = tuple("GREEK ARMENIAN GEORGIAN HANGUL DEVANAGARI BENGALI TAMIL".split())
"""espeak-ng, which also gives Piper its phonemes, changes language for these."""


def for_the_voice(text: str) -> str:
    """Abbreviations are written out, other alphabets are spelt in Swedish, and emoji are silent."""
    if not text.isascii():
        text = "".join(map(_sound_of, unicodedata.normalize("NFC", text)))
    text = _ABBREVIATION.sub(_written_out, _MEASURE.sub(_measure, text))
    text = _DECIMAL_COMMA.sub(" komma ", _TIME.sub(r"\1:\2", text))
    return " ".join(text.split())


def unsayable_words(text: str) -> list[str]:
    """Those whose letters do not tell how they sound, such as Arabic and Chinese ones."""
    runs = groupby(text, lambda letter: unicodedata.category(letter)[0] in "LM")
    words = ("".join(letters) for is_word, letters in runs if is_word)
    return [word for word in words if not all(map(_is_sayable, for_the_voice(word)))]


def _is_sayable(letter: str) -> bool:
    return letter <= "ÿ" or unicodedata.name(letter, "").startswith(_SCRIPTS_THAT_VOICES_READ)


def _sound_of(letter: str) -> str:
    if (sound := _SOUNDS.get(letter.lower())) is not None:
        return sound.capitalize() if letter.isupper() else sound
    if _is_sayable(letter):
        return letter
    if unicodedata.category(letter) in ("So", "Sk", "Mn", "Lm", "Cf"):  # pictures and loose accents
        return ""
    bare = unicodedata.normalize("NFD", letter)[0]
    return _sound_of(bare) if bare != letter and bare < "\u0530" else letter


def _written_out(found: re.Match[str]) -> str:
    short, dot = re.sub(_INNER_DOT, ".", found[1].lower()), found[2]
    following = found.string[found.end() : found.end() + 1]
    ends_sentence = not following or (short in _CLOSING and following.isupper())
    gap = "" if following in ",;:!?)" else " "
    return (_LEADING | _CLOSING)[short] + dot * ends_sentence + gap


def _measure(found: re.Match[str]) -> str:
    one, several = _UNITS[found[2]]
    return one if found[1] == "1" else f"{found[1]} {several}"
