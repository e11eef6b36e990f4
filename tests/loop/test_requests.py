"""Every request to the loop gets its answer or its refusal."""

import pytest

from board.games.settings import Settings
from board.loop.requests import MOST_WAITING
from hal.board import SECOND
from tests.rig import Room


def test_requests_are_answered_in_order_and_those_past_a_full_queue_are_refused():
    room, done = Room(Settings()), []
    answers = [room.session.ask(lambda n=n: done.append(n) or n) for n in range(MOST_WAITING + 1)]
    assert "busy" in str(answers.pop().exception(0))
    room.act(iter(()))
    assert [answer.result(0) for answer in answers] == done == list(range(MOST_WAITING))


def test_a_refusal_reaches_the_asker_and_a_request_that_was_given_up_is_not_carried_out():
    room = Room(Settings())
    refused = room.session.ask(room.session.resume)
    room.session.ask(lambda: room.session.set_option("volume", 5)).cancel()
    room.act(iter(()))
    assert "not offering" in str(refused.exception(0))
    assert room.audience.scene.preferences.volume == 70


def test_a_stopped_board_refuses_what_was_waiting_and_what_comes_later():
    session = Room(Settings()).session
    session.ask(session.stop)
    waiting = session.ask(list)
    session.run("game")
    for answer in (waiting, session.ask(list)):
        assert "has stopped" in str(answer.exception(0))


def test_a_request_that_crashes_the_loop_is_still_answered():
    room = Room(Settings())
    answer = room.session.ask(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        room.act(iter([SECOND]))
    assert "has stopped" in str(answer.exception(0))
