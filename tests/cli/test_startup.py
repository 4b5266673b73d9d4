"""The real `prata run`, whose models load on several threads."""

from edge.audio.files import write_audio
from edge.updates import controls
from edge.updates.store import NO_BUNDLE, UpdateStore
from edge.updates.updater import check
from tests.cli.commands import prata
from tests.sounds import track
from tests.updates.world import Publisher


def test_an_updates_model_that_fails_to_load_is_rolled_back_and_the_lesson_held(
    workspace, tmp_path
):
    updates = UpdateStore(workspace)
    (publisher := Publisher(tmp_path / "publisher")).release(models=["vad"])
    controls.follow(updates, str(publisher.folder), publisher.root, None)
    check(updates)
    (graph,) = updates.version_dir(1).rglob("*.onnx")
    graph.write_bytes(b"damaged")
    write_audio(recording := tmp_path / "quiet.wav", track(0.5))
    done = prata("run", "--input", recording, "--speaker", "none", "--no-console", "--json")
    assert done.returncode == 0, done.stderr
    assert "Update 1 is rolled back" in done.stderr
    assert "robot_turn" in done.stdout
    assert (updates.version_in_use(), list(updates.read_state().refused)) == (NO_BUNDLE, [1])


def test_a_name_that_the_voice_could_only_spell_out_needs_its_sound(tmp_path):
    write_audio(recording := tmp_path / "quiet.wav", track(0.5))
    done = prata("run", "--input", recording, "--speaker", "none", "--no-console", "--learner=ሰላም")
    assert (done.returncode, done.stdout) == (1, "")
    assert 'cannot say "ሰላም"' in done.stderr
