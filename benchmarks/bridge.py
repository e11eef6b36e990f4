"""Whole games over the bridge on good cables and bad ones, and the load on the link."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks import pico_lag
from benchmarks.virtual import virtual_session
from board.games.events import FoxJump, Outcome, Prompt
from board.games.match import Match
from board.games.moves import Move, Pick, Spin
from board.games.settings import Settings
from board.loop.session import Session
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.people.hands import Hands
from board.people.mishaps import MISHAPS
from board.table.events import Moment
from firmware_bridge.emulator.pico import Pico
from firmware_bridge.sim import SimBridge
from hal.board import DARK, MS, SECOND, Edge
from hal.sim.board import SimBoard, Simulated
from hal.sim.farmyard import Farmyard
from hal.sim.scheduler import Script
from wiring.parts import SPOTS
from wiring.profile import reference_profile

PROFILE = reference_profile("bridge")
# One 64-byte packet each way in each of USB's 1 ms frames. Full speed allows up to 19.
LINK_BYTES_A_SECOND = 64_000
FRAMES_A_SECOND = 50
GIVE_UP = 30 * 60 * SECOND


class Noise:
    """Spoils a share of the frames that pass: half of those are dropped, and half lose a bit."""

    def __init__(self, rate: float, seed: int) -> None:
        self.spoilt = 0
        self.junk = b""  # goes in front of the next frame
        self._rate = rate
        self._random = Random(seed)

    def __call__(self, frame: bytes) -> bytes:
        frame, self.junk = self.junk + frame, b""
        chance, place = self._random.random(), self._random.random()
        if not frame or chance >= self._rate:
            return frame
        self.spoilt += 1
        if chance < self._rate / 2:
            return b""
        at, bit = divmod(int(place * 8 * len(frame)), 8)
        return frame[:at] + bytes([frame[at] ^ 1 << bit]) + frame[at + 1 :]


class Scorer(Watcher):
    def __init__(self) -> None:
        self.outcomes: list[Outcome] = []
        self.moves: list[tuple[int, object]] = []
        self.foxes: list[int] = []
        self.prompt = Prompt("wait")

    def on_moment(self, moment: Moment) -> None:
        self.outcomes += [event for event in moment.events if isinstance(event, Outcome)]
        self.moves += [(moment.time, move) for move in moment.moves]
        self.foxes += [moment.time for event in moment.events if isinstance(event, FoxJump)]
        self.prompt = moment.scene.prompt


def bridge(seed: int, loss: float, micropython: Path | None = None) -> tuple[SimBridge, Noise]:
    yard = Farmyard(PROFILE, seed)
    board = SimBridge(PROFILE, yard, pico=Pico(PROFILE, yard, micropython))
    board.cable.to_pico = board.cable.to_host = noise = Noise(loss, seed)
    return board, noise


def open_session(board: Simulated, settings: Settings) -> tuple[Session, Scorer]:
    session, scorer = virtual_session(PROFILE, board, settings), Scorer()
    session.watchers.append(scorer)
    board.yard.scheduler.after(GIVE_UP, session.stop)
    return session, scorer


def chaotic_game(board: Simulated, settings: Settings) -> list[Outcome]:
    """The outcomes of a game whose players make every kind of mistake."""
    with closing(board):
        session, scorer = open_session(board, settings)
        seat_family(session, board, Match(settings), MISHAPS, polite=False)
        session.run("game")
    return scorer.outcomes


def unbridged(seed: int) -> SimBoard:
    return SimBoard(PROFILE, Farmyard(PROFILE, seed))


class Verdict(NamedTuple):
    finished: bool
    moves: int
    wrong_moves: list[tuple[int, object]]
    extra_pulses: list[tuple[int, int]]
    breaks: Counter[str]  # by what was going on


class UnpluggedGame:
    """Players do what the board asks, and note what they did, while a toddler pulls the cable."""

    def __init__(self, settings: Settings) -> None:
        self._board, self._noise = bridge(settings.seed, 0.01)
        self._yard, self._random = self._board.yard, Random(settings.seed)
        self._hands = Hands(self._yard, self._random)
        self._session, self._scorer = open_session(self._board, settings)
        self._done: list[tuple[int, Move]] = []
        self._breaks: Counter[str] = Counter()
        self._broken = False

    def run(self) -> Verdict:
        with closing(self._board):
            self._yard.scheduler.run(self._play())
            self._yard.scheduler.run(self._watch_gate())
            self._session.run("game")
        foxes, pulses = self._scorer.foxes, self._yard.pulses
        # Nothing jams this fox, so each jump needs one pulse, there and then.
        due = [next((p for p in pulses if 0 <= p[0] - fox < 500 * MS), None) for fox in foxes]
        return Verdict(
            self._scorer.prompt.want == "rematch",
            len(self._scorer.moves),
            list(self._wrong_moves()),
            [pulse for pulse in pulses if pulse not in due or pulse[1] - pulse[0] > 40 * MS],
            self._breaks,
        )

    def _wrong_moves(self) -> Iterator[tuple[int, object]]:
        """A move may be missed, but each that counts must be the last one made, and count once."""
        counted = set()
        for time, move in self._scorer.moves:
            last = max((done for done in self._done if done[0] <= time), default=(0, None))
            unread = move == Spin(None) and isinstance(last[1], Spin)
            if last in counted or not (move == last[1] or unread):
                yield time, move
            counted.add(last)

    def _play(self) -> Script:
        yard, hands = self._yard, self._hands
        while (prompt := self._scorer.prompt).want != "rematch":
            self._maybe_break(prompt.want, 0.3)
            yard.set_fox(False)
            if prompt.want == "spin":
                yield from self._spin()
            elif prompt.want == "pick":
                yield from self._pick()
            elif prompt.want in ("coops", "together"):
                yield from hands.put_back(yard.gaps)
            yield hands.pause(1.0, 1.6)
        self._session.stop()

    def _spin(self) -> Script:
        self._yard.flick(self._random.uniform(0.7, 1.1))
        self._maybe_break("spinning", 3)
        yield from self._hands.watch_it_stop()
        self._maybe_break("coming to rest", 0.5)
        yield from self._hands.line_up()
        # The board may call it at rest while it still creeps, within a count of its stop.
        self._done.append((self._yard.scheduler.now - 2 * SECOND, Spin(self._hands.home_mark)))

    def _watch_gate(self) -> Script:
        while True:
            yield 30 * MS
            if self._board.pico.gate_high:
                self._maybe_break("pulse", 0, 0.4)

    def _pick(self) -> Script:
        covered = [spot for spot in range(1, SPOTS + 1) if spot not in self._yard.gaps]
        knocked, spot = self._random.sample(covered, 2)
        self._maybe_break("wobble", 0.05)
        yield from self._hands.wobble(knocked)
        yield 500 * MS
        self._maybe_break("lift", 0.15)
        self._yard.lift(spot)
        self._done.append((self._yard.scheduler.now, Pick(spot)))

    def _maybe_break(self, phase: str, within: float, chance: float = 0.1) -> None:
        if self._random.random() < chance and not self._broken:
            self._broken = True
            self._breaks[phase] += 1
            self._yard.scheduler.run(self._break_link(within))

    def _break_link(self, within: float) -> Script:
        cable, pico = self._board.cable, self._board.pico
        yield self._hands.pause(0, within)
        how = self._random.choice(["unplugged", "unpowered", "deaf"])
        if how == "deaf":
            cable.to_host = lambda frame: b""
        else:
            cable.unplug()
        if how == "unpowered":
            pico.power_off()
        yield self._hands.pause(0.05, 3)
        if how == "unpowered":
            pico.power_on()
        if how != "deaf":
            cable.plug_in()
        cable.to_host = self._noise
        self._noise.junk = b"AT+GCAP\r\x03" + self._random.randbytes(200)
        self._broken = False


def link_load() -> tuple[int, int, int]:
    """Edges, and bytes to and from the Pico, in a second of 5 turns and changing lights."""
    sent: Counter[str] = Counter()

    def counter(way: str) -> Callable[[bytes], bytes]:
        def count(frame: bytes) -> bytes:
            sent[way] += len(frame)
            return frame

        return count

    with closing(SimBridge(PROFILE, Farmyard(PROFILE, seed=1))) as board:
        board.cable.to_pico, board.cable.to_host = counter("out"), counter("back")
        board.yard.scheduler.run(board.yard.turn(5 * 360, seconds=1))
        edges = 0
        for frame in range(1, FRAMES_A_SECOND + 1):
            while board.now() < (until := frame * SECOND // FRAMES_A_SECOND):
                edges += sum(isinstance(signal, Edge) for signal in board.read(until))
            board.show(((frame, 0, 0),) * len(DARK))
        return edges, sent["out"], sent["back"]


def main() -> None:
    edges, out, back = link_load()
    print(f"5 turns in a second: {edges} edges, {FRAMES_A_SECOND} light frames")
    for way, count in (("to", out), ("from", back)):
        print(f"  {count} bytes {way} the Pico, {count / LINK_BYTES_A_SECOND:.0%} of the link")

    games = [
        Settings(game=("young", "older", "hens")[seed % 3], players=2, seed=seed, cards=6)
        for seed in range(30)
    ]
    direct = [chaotic_game(unbridged(game.seed), game) for game in games]
    for loss in (0, 0.01):
        same = spoilt = 0
        for game, outcomes in zip(games, direct, strict=True):
            board, noise = bridge(game.seed, loss)
            same += chaotic_game(board, game) == outcomes
            spoilt += noise.spoilt
        print(f"{spoilt} frames spoilt: {same} of {len(games)} chaotic games as without a bridge")

    verdicts = [UnpluggedGame(game).run() for game in games]
    breaks = sum((verdict.breaks for verdict in verdicts), Counter[str]())
    print(f"{breaks.total()} breaks in the link: {dict(breaks)}")
    print(
        f"  {sum(verdict.finished for verdict in verdicts)} of {len(games)} games finished, "
        f"{sum(verdict.moves for verdict in verdicts)} moves, "
        f"{sum(len(verdict.wrong_moves) for verdict in verdicts)} wrong, "
        f"{sum(len(verdict.extra_pulses) for verdict in verdicts)} extra pulses"
    )
    pico_lag.main()


if __name__ == "__main__":
    main()
