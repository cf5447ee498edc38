from tests.compatibility import surface


def test_nothing_that_was_released_has_broken_and_all_that_is_new_is_recorded():
    old, new = surface.released(), surface.current()
    assert surface.breaks(old, new) == []
    assert sorted(new - old) == [], "run `make snapshot`"


def test_it_tells_a_break_from_an_addition():
    def facts(function):
        return set(surface.thing("f", function))

    old = facts(lambda a, b=1: None)
    assert surface.breaks(old, facts(lambda a=0, b=1, c=2: None)) == []
    assert surface.breaks(old, facts(lambda a, b=1, *, c: None)) == ["new: f requires c"]
    assert surface.breaks(old, facts(lambda a, *, b=1: None)) == ["gone: f takes b at 1"]
    assert surface.breaks(old, facts(lambda a, b=2: None)) == ["gone: f has b=1"]
