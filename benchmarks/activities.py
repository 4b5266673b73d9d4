"""The built-in activities on the installed models, for the benchmarks and the tests."""

from edge.activities.cafe.activity import CafeActivity
from edge.activities.library.activity import LibraryActivity
from edge.activities.library.roleplay import RolePlay
from edge.activities.resources import Resources
from edge.lesson.lesson import Lesson
from edge.selection.method import Method
from edge.settings import Plan
from edge.workspace import Workspace


def open_cafe(lesson: Lesson, plan: Plan, method: Method = Method.FUSED) -> CafeActivity:
    return CafeActivity(lesson, plan, Resources.of(Workspace.from_environment(), method))


def open_library(role_play: RolePlay, plan: Plan) -> LibraryActivity:
    return LibraryActivity(role_play, plan, Resources.of(Workspace.from_environment()))
