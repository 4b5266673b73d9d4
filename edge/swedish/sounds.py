"""Words as they roughly sound in English and in Swedish.

The recogniser spells an English title half in Swedish: "Winnie-the-Pooh" comes out as "Winnipu".
So both languages map to one small set of sounds. It need not be exact, since what a mismatch costs
is learned. Rules apply in order, and write a sound in capitals when no later rule may change it.
"""

import re
import unicodedata
from collections.abc import Sequence

_KEPT = {"å": "å", "ä": "ä", "ö": "ö", "æ": "ä", "ø": "ö", "ß": "ss", "œ": "oe", "ł": "l"}
AS_ASCII = str.maketrans("åäö", "QAO")

# In the sounds, x is "sj", c is "tj", q is "ng", w is "th" and y is "ö" or a weak vowel.
_ENGLISH_WORDS = """the=de of=ov a=e one=van to=tu you=ju who=hu are=ar have=hav love=lav eye=aj
    by=baj my=maj mr=mister mrs=misis dr=doktor st=sejnt vol=voljum were=ver their=der some=sam
    b=bi c=si d=di e=i f=ef g=dji h=ejc j=djej k=kej l=el m=em n=en p=pi r=ar s=es t=ti w=dabelju
    1=van 2=tu 3=wri 4=for 5=fajv 6=siks 7=seven 8=ejt 9=najn 10=ten ii=tu iii=wri iv=for
    och=and av=ov i=in med=viw från=from till=tu på=on andra=ader hans=his ett=e den=de det=de"""
"""The last row is what the recogniser tends to translate."""
_ENGLISH_RULES = r"""
    \bkn=N \bwr=R \bps=S mb\b=M \bgh=G igh=AJ ough=O augh=O gh= gn\b=N ph=F th=W tch=C chr=KR sch=SK
    ch=C sh=X [cst]ion=XEN [ct]ia=XA ture=CER ck=K que\b=K qu=KV wh=V dge=DJ c(?=[eiy])=S c=K x=KS
    g(?=e|y|i[aon])=DJ j=DJ ng=Q ee=I ea(?=r[a-z])=Y ea=I ie(?=s?\b)=I ie=I oo=U ou(?=s\b)=E ou=AU
    ow\b=O ow=AU oa=O a[iy]=EJ ey\b=I e[iy]=EJ o[iy]=OJ a[uw]=O ew=JU al(?=[lk])=OL
    a(?=[^\Waeiour]e[sd]?\b)=EJ [iy](?=[^\Waeiou]e[sd]?\b)=AJ i(?=[nl]d\b)=AJ a(?=XEN)=EJ
    (?<=\w[^\Waeiou])e\b= (?<=\w[^\WaeiouSsCXJ])e(?=s\b)= (?<=\w\w[^\Waeioutd])e(?=d\b)=
    [iu]r(?![aeiouy])=YR u(?=[^\Waeiou]{2}|[^\Waeiou]\b)=A y(?=[aeiou])=J y=I w=V z=S q=K
    å=O ä=E ö=Y"""
_SWEDISH_WORDS = """och=ok jag=ja det=de de=dom mig=mej dig=dej är=e
    1=et 2=tvo 3=tre 4=fira 5=fem 6=seks 7=xu 8=ota 9=nie 10=tie"""
_SWEDISH_RULES = r"""
    skj|stj|sch|sj|sh=X \bsk(?=[eiyäö])=X [st]ion=XON tj|kj=C \bk(?=[eiyäö])=C ch=C \b[dghl]j=J
    \bg(?=[eiyäö])=J (?<=[lr])g\b=J ck=K c(?=[eiy])=S c=K ng=Q ph=F th=T qu=KV q=K x=KS z=S
    [hf]v|w=V (?<=[^\Waeiouyåäö])i(?=[aeou])=J dt=T å=O ä=E ö=Y y=I"""
LIKE_SOUNDS = "ei", "ay", "ou", "pb", "tdw", "kg", "fv", "sxc", "mnq"


class LetterToSound:
    def __init__(self, words: str, rules: str) -> None:
        self._words = {word: sound.upper() for word, sound in _pairs(words)}
        self._rules = [(re.compile(pattern), sound) for pattern, sound in _pairs(rules)]

    def sounds(self, words: Sequence[str]) -> str:
        """All at once, which makes a whole catalogue's vocabulary quick."""
        text = " ".join([self._words.get(word, word) for word in words])
        for pattern, sound in self._rules:
            text = pattern.sub(sound, text)
        return re.sub(r"([a-z])(?=\1)", "", text.lower())


def unaccented(letter: str) -> str:
    """Å, ä and ö are letters of their own."""
    return _KEPT.get(letter) or unicodedata.normalize("NFD", letter)[0]


def _pairs(table: str) -> list[tuple[str, str]]:
    return [(left, right) for left, _, right in (item.rpartition("=") for item in table.split())]


ENGLISH_SOUNDS = LetterToSound(_ENGLISH_WORDS, _ENGLISH_RULES)
SWEDISH_SOUNDS = LetterToSound(_SWEDISH_WORDS, _SWEDISH_RULES)
