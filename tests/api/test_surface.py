from tests.api.surface import RECORD, surface


def test_the_public_api_is_the_recorded_one():
    recorded = RECORD.read_text(encoding="utf-8").splitlines()
    assert list(surface()) == recorded, "if this is meant, run: python -m tests.api.surface"
