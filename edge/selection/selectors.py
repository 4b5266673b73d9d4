"""Each method as a selector, the same when live and when replayed."""

from edge.decisions import Selector
from edge.selection.baselines import Fit, NextSentence, Predefined, Uniform
from edge.selection.fused import Fused, Learned
from edge.selection.method import Method
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import Statistical
from edge.selection.tables import TransitionTable


def make_selector(method: Method, repertoire: Repertoire, learned: Learned, fit: Fit) -> Selector:
    table = learned.tables.get(repertoire.group)
    wizards = Statistical(table) if table else None
    nobodys = Statistical(TransitionTable.from_counts({}, ()))
    match method:
        case Method.RANDOM:
            return Uniform()
        case Method.PREDEFINED:
            return Predefined(repertoire, repertoire.priors or wizards or nobodys)
        case Method.NSP_ROBOT | Method.NSP_LEARNER:
            return NextSentence(repertoire, fit, after_learner=method is Method.NSP_LEARNER)
        case Method.STATISTICAL:
            return wizards or repertoire.priors or nobodys
        case Method.FUSED:
            return Fused(repertoire, learned)
