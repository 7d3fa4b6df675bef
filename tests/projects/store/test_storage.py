"""Files in the data folder."""

import pytest
from django.core.files.base import ContentFile

from projects.store.storage import WholeFileStorage


class BreaksHalfway(ContentFile):
    def chunks(self, chunk_size=None):
        yield b"the first half"
        raise OSError("No space left on device")


def test_a_write_that_fails_leaves_nothing_behind(tmp_path):
    with pytest.raises(OSError, match="No space"):
        WholeFileStorage(tmp_path).save("previews/a.png", BreaksHalfway(b""))

    assert list((tmp_path / "previews").iterdir()) == []


def test_saving_a_name_twice_keeps_one_whole_file(tmp_path):
    storage = WholeFileStorage(tmp_path)
    storage.save("a.png", ContentFile(b"whole"))

    assert storage.save("a.png", ContentFile(b"whole")) == "a.png"
    with pytest.raises(OSError, match="No space"):
        storage.save("a.png", BreaksHalfway(b""))
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.png", b"whole")]
