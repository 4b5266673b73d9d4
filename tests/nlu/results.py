"""NLU results for tests in which no model runs."""

from dataclasses import fields

from edge.nlu_result import DialogueAct, Entities, NluResult


def understood(act=DialogueAct.STATEMENT, **given):
    """The entities are given beside the other fields."""
    entities = {each.name: given.pop(each.name) for each in fields(Entities) if each.name in given}
    return NluResult(act, entities=Entities(**entities), **given)
