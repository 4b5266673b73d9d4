"""Two live lessons side by side in one process. They share the models and nothing else."""

from concurrent.futures import ThreadPoolExecutor

from edge import api

ANSWERS = {"Amir": "Det är bra med mig.", "Sara": "Det är sommar i Sverige."}


def lead(models: api.Models, name: str) -> api.LessonResult:
    # Longer pauses than usual, since the two take turns at the processor.
    plan = api.Plan((api.Learner({"name": name}),), seed=1, patience=2.5)
    answer = api.synthesise(models, ANSWERS[name])
    with api.temporary_workspace() as workspace:
        return api.run_lesson(workspace, models, plan, answer)


if __name__ == "__main__":
    models = api.load_models()
    with ThreadPoolExecutor() as threads:
        lessons = {name: threads.submit(lead, models, name) for name in ANSWERS}
    for name, lesson in lessons.items():
        print(f"{name}'s lesson")
        for turn in lesson.result().turns:
            if isinstance(turn, api.RobotTurn):
                print(f"  Prata: {turn.text}")
            else:
                print(f"  {name}: {turn.transcript.text}")
