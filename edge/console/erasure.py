"""Erasing a learner: from the records, the models and the console's own memory."""

from typing import Annotated

from fastapi import APIRouter, Body

from edge.console.desk import TrainingJob
from edge.console.form import Typed
from edge.console.pages import AtDesk
from edge.runtime import erasing

router = APIRouter(prefix="/records")


@router.post("/erase")
def erase(code: Annotated[Typed, Body(embed=True, min_length=1)], desk: AtDesk) -> erasing.Erased:
    desk.seating.forget(code)  # whatever becomes of the records
    erased = erasing.erase(desk.workspace, code)
    desk.seating.follow_records()
    if erased.model_versions:
        desk.training = TrainingJob()
    return erased
