"""Noise on one of a knob's contacts."""

from tests.sensing.knob_bench import KnobBench
from wiring.parts import ENC_A


def test_spikes_on_one_contact_do_not_show_that_the_other_is_dead():
    bench = KnobBench()
    for _ in range(80):
        bench.spike(ENC_A).wait(8)
    assert (bench.of("fault"), bench.spin(60).story) == ([], ["spin"])
