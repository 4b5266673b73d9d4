from edge.atomic import write_atomically


def test_a_private_file_is_not_written_through_a_link_in_its_drafts_place(tmp_path):
    (other := tmp_path / "other").write_bytes(b"theirs")
    (tmp_path / ".export.csv.draft").symlink_to(other)
    write_atomically(export := tmp_path / "export.csv", b"words", 0o600)
    assert (other.read_bytes(), export.read_bytes()) == (b"theirs", b"words")
    assert export.lstat().st_mode & 0o777 == 0o600
