"""The game in the terminal: the words that are spoken, or JSON Lines."""

import sys

import click
import msgspec

from board.cli.advice import wrapped
from board.games.events import Outcome
from board.games.view import View
from board.loop.watcher import Watcher
from board.show.speech import Cue
from board.show.voice import Voice
from board.table.events import Fault, Moment
from hal.board import SECOND

explain_option = click.option("--explain", is_flag=True, help="Give the reason for each decision.")


def terminal(as_json: bool, explain: bool, speech: bool, voice: Voice) -> Watcher:
    return JsonLines(explain, speech) if as_json else Words(explain, voice)


def say_simulated() -> None:
    click.echo("This board is simulated. For a real one, add --board farm or starter.", err=True)


def write_json(line: object) -> None:
    """As bytes, so that it is UTF-8 in any locale. A caller's own `StringIO` takes only text."""
    encoded = msgspec.json.encode(line)
    click.echo(encoded if hasattr(sys.stdout, "buffer") else encoded.decode())


class JsonLines(Watcher):
    def __init__(self, explain: bool, speech: bool) -> None:
        self._explain, self._speech = explain, speech

    def on_moment(self, moment: Moment) -> None:
        for event in moment.events:
            time = {"time": moment.time / SECOND} if self._speech else {}
            write_json(msgspec.to_builtins(event) | time)

    def on_cue(self, cue: Cue) -> None:
        if self._speech and (said := cue.ended):
            whole = said.whole and bool(said.heard)
            fields = {"seats": said.seats, "text": said.heard, "whole": whole}
            times = {"time": said.time / SECOND, "ends": said.ends / SECOND}
            for kind in filter(None, (said.also, said.kind)):
                write_json({"event": "said", "kind": kind, **fields, **times})

    def on_reason(self, time: int, reason: str) -> None:
        if self._explain:
            write_json({"event": "reason", "time": time / SECOND, "text": reason})


class Words(Watcher):
    def __init__(self, explain: bool, voice: Voice) -> None:
        self._explain, self._voice = explain, voice
        self._start: int | None = None
        self._score = self._shown = ""

    def on_moment(self, moment: Moment) -> None:
        if any(isinstance(event, Outcome) for event in moment.events):
            self._score = _score(moment.scene.view, self._voice)
        for event in moment.events:
            if isinstance(event, Fault):
                advice = f"{self._clock(moment.time)}  {event.part}: {event.remedy}"
                click.secho(wrapped(advice), fg="red")

    def on_cue(self, cue: Cue) -> None:
        if cue.begins:
            click.echo(f"{self._clock(cue.time)}  {cue.begins.text}")
        if cue.begins and self._score != self._shown:
            self._shown = self._score
            click.secho(f"{'':10}{self._score}", dim=True)

    def on_reason(self, time: int, reason: str) -> None:
        if self._explain:
            click.secho(f"{self._clock(time)}  ({reason})", fg="cyan")

    def _clock(self, time: int) -> str:
        if self._start is None or time < self._start:
            self._start = time
        minutes, seconds = divmod((time - self._start) // 10_000 / 100, 60)
        return f"{minutes:2.0f}:{seconds:05.2f}"


def _score(view: View, voice: Voice) -> str:
    seats = enumerate(view.seats, 1)
    scores = [f"{voice.seat_name(number)}: {seat.score}" for number, seat in seats if seat.score]
    return " | ".join(filter(None, (*scores, view.status)))
