import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from hal.waiting import take


def test_a_time_out_that_passes_as_the_wait_begins_still_ends_it():
    def wait_often():
        for _ in range(20_000):
            with suppress(Empty):
                take(SimpleQueue(), 1e-9)

    waiter = threading.Thread(target=wait_often, daemon=True)
    waiter.start()
    waiter.join(60)
    assert not waiter.is_alive()
