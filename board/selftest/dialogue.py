"""The conversation with a builder: say something, then watch the board and wait for a reply."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from queue import SimpleQueue
from typing import Literal, Protocol

from msgspec.structs import replace

from board.games.lines import Line
from board.selftest import phrases
from board.selftest.meter import Change, SignalMeter
from board.sensing.button import LoneButton
from board.show.voice import Utterance, Voice
from hal.board import DARK, MS, OFF, SECOND, Board, Edge, Frame, Levels, Rgb, Signal, Speaker
from wiring.parts import BUTTON, FOX_DOWN, LEDS, SPOTS
from wiring.profile import Profile

TICK = 25 * MS
STEP_TIMEOUT = 30 * SECOND
LONGEST_STEP = 6  # timeouts: a step ends then, even if inputs keep changing
HOLD = 1 * SECOND  # for "no"
UNANSWERED_LIMIT = 2
BREATH = 400 * MS  # after a remark; it covers the time that a speaker takes to wake
# A switch is noisy if it changes this often in this time, twice running.
NOISY_CHANGES, NOISE_TIME = 5, 2 * SECOND
MAX_EDGES = 200_000  # in one step; a turn has about 800

WHITE: Rgb = (255, 255, 255)
PRIMARIES: dict[str, Rgb] = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}

Reply = Literal["yes", "no", "done"]


class Terminal(Protocol):
    """Where the builder reads what is said, and types replies."""

    keys: SimpleQueue[Reply]

    def write(self, lines: Sequence[Line], spoken: Sequence[Utterance]) -> None: ...


class StepLostError(Exception):
    """A step cannot be judged. The message says what to do about it."""


def lit(leds: Iterable[int], colour: Rgb = WHITE) -> Frame:
    chosen = set(leds)
    return tuple(colour if led in chosen else OFF for led in range(len(LEDS)))


class BuilderDialogue:
    def __init__(
        self,
        profile: Profile,
        board: Board,
        speaker: Speaker,
        terminal: Terminal,
        timeout: int = STEP_TIMEOUT,
        voice: Voice | None = None,
    ) -> None:
        self._voice = voice or Voice()
        self._voice.add_folder(phrases.FOLDER)
        self.profile, self.board = profile, board
        self.active = profile.polarity.active
        # The button's line and its level when pressed. None while it cannot be trusted.
        self.button: tuple[int, int] | None = (BUTTON, self.active[BUTTON])
        self.reply: Reply | None = None
        self.is_stopped: Callable[[], bool] = lambda: False
        self.on_tick: Callable[[int], None] = lambda time: None
        self.noisy: set[int] = set()
        self._reminder: Sequence[Line] = ()
        self._listened = False
        self.speaker, self._terminal, self._timeout = speaker, terminal, timeout
        self._unanswered = 0
        self._presses: LoneButton | None = None
        self.spoken_at = board.now()
        self.measure_afresh(board.poll().levels)

    @property
    def now(self) -> int:
        return self.board.now()

    def measure_afresh(self, levels: tuple[int, ...] | None = None) -> None:
        """Start `meter`, `changes` and `edges` again from here."""
        self.start = Levels(self.now, levels or self.meter.raw)
        self.edges: list[Edge] = []
        self.changes: list[Change] = []
        self.meter: SignalMeter = SignalMeter(
            self.start, reverse=self.profile.encoder.reversed, log=self.changes
        )
        self._moved_at, self._moved_count, self._moved_changes = self.now, 0, 0

    def take_changes(self) -> list[Change]:
        """Hand over the changes so far, and keep only the meter's totals."""
        changes = sorted(self.changes)
        self.changes.clear()
        self.edges.clear()
        self.meter.steps.clear()
        return changes

    def find_noisy_switches(self) -> None:
        """Listen once, before any question. Noise on the button could say yes to the fox."""
        if self._listened:
            return
        self.noisy, self._listened = self.changing_lines((BUTTON, FOX_DOWN)), True
        if BUTTON in self.noisy:
            self.button = None

    def changing_lines(self, lines: Iterable[int]) -> set[int]:
        """The lines that float or rattle. Nobody should be touching the board."""
        noisy = set(lines)
        for _ in range(2):
            self.measure_afresh()
            self.pause(self.now + NOISE_TIME)
            noisy = {line for line in noisy if self.meter.lines[line].changes >= NOISY_CHANGES}
            if not noisy:
                break
        return noisy

    def is_on(self, line: int) -> bool:
        return self.meter.lines[line].level == self.active[line]

    def steady(self, line: int, time: int) -> bool:
        return self.now - self.meter.lines[line].since >= time

    def still_for(self, time: int) -> bool:
        return self.now - self._moved_at >= time

    def announce(self, *lines: Line) -> None:
        """Speak and print. Earlier keys and presses are dropped, so they cannot answer it."""
        while not self._terminal.keys.empty():
            self._terminal.keys.get()
        if self.button is None:
            lines = tuple(phrases.WITHOUT_BUTTON.get(line.key, line) for line in lines)
        self.reply, self._reminder = None, lines
        self._listen_to_button()
        spoken = self._speak(lines)
        self.spoken_at = self.now + sum(each.length for each in spoken)
        self._terminal.write(lines, spoken)

    def remark(self, *lines: Line) -> None:
        """Say something that asks for nothing, to its end."""
        self.announce(*lines)
        self.pause(self.spoken_at + BREATH)

    @property
    def is_deserted(self) -> bool:
        return self._unanswered >= UNANSWERED_LIMIT

    def say(self, *lines: Line) -> None:
        """Announce a task. Raises `StepLostError` if the last two got no response."""
        self.check_stopped()
        if self.is_deserted:
            raise StepLostError("Nobody answered. Run it again, and follow the prompts.")
        self.announce(*lines)
        # A dead part feels nothing, and only a tap can tell that from a builder who has left.
        if self.button and phrases.THEN_TAP not in lines:
            self._reminder = (*lines, phrases.TAP_IF_DONE)

    def ask(self, question: Line, *more: Line, frames: Iterator[Frame] | None = None) -> bool:
        self.say(question, *more)
        self._reminder = (question, phrases.HOW_TO_ANSWER) if self.button else ()
        if not self.wait(lambda: self.reply in ("yes", "no"), frames):
            raise StepLostError("No answer came. Tap the button for yes, or hold it for no.")
        return self.reply == "yes"

    def request(self, *lines: Line) -> None:
        """Wait until the builder says that it is done."""
        self.say(*lines)
        if not self.wait(lambda: self.reply) or self.reply == "no":
            raise StepLostError(f"This step was not done: {self._voice.text(lines[0])}")

    def wait(self, done: Callable[[], object], frames: Iterator[Frame] | None = None) -> bool:
        """False if the step timed out first. Shows one of `frames` each `TICK`."""
        began, seen = max(self.now, self.spoken_at), len(self.changes)
        try:
            while not done():
                busy_at = max(began, self.changes[-1].time) if self.changes else began
                if (
                    self.now - busy_at > self._timeout
                    or self.now - began > LONGEST_STEP * self._timeout
                ):
                    self._unanswered += len(self.changes) == seen
                    return False
                if self._reminder and self.now - busy_at > self._timeout / 2:
                    self._speak(self._reminder)
                    self._reminder = ()
                if frames:
                    self.board.show(next(frames))
                self.tick()
        finally:
            if frames:
                self.board.show(DARK)
        self._unanswered = 0
        return True

    def pause(self, until: int) -> None:
        while self.now < until:
            self.tick()

    def tick(self) -> None:
        self.check_stopped()
        self.on_tick(self.now)
        until, trouble = self.now + TICK, None
        while self.now < until:
            for signal in self.board.read(until):
                trouble = self._take(signal) or trouble
        if trouble:
            raise StepLostError(trouble)
        self.meter.settle(self.now)
        self._watch_field()
        self._follow_button(self.now)
        if not self._terminal.keys.empty():
            self.reply = self._terminal.keys.get()

    def check_stopped(self) -> None:
        if self.is_stopped():
            raise StepLostError("Stopped before this was done.")

    def _speak(self, lines: Sequence[Line]) -> list[Utterance]:
        spoken = [self._voice.forms(line)[""] for line in lines]
        self.speaker.say([clip for each in spoken for clip in each.clips])
        return spoken

    def _take(self, signal: Signal) -> str | None:
        """Returns what is wrong, if the measurements can no longer be trusted."""
        if isinstance(signal, Levels):
            self.meter.jump(signal.levels)
        elif isinstance(signal, Edge) and len(self.edges) < MAX_EDGES:
            self.edges.append(signal)
            self.meter.feed(signal)
            self._follow_button(signal.time)
        elif isinstance(signal, Edge) or signal.kind == "overflow":
            self.measure_afresh(self.board.poll().levels)
            return "A line changes too fast to follow. Find it with `chickens selftest --live`."
        elif signal.kind == "link-lost":
            return "The link to the Pico broke. Check its USB cable, and run this again."
        return None

    def _watch_field(self) -> None:
        """Either the encoder or the reeds may be all that shows the field turning."""
        swept = {change.line for change in self.changes[self._moved_changes :]}
        if abs(self.meter.net - self._moved_count) > 1 or len(swept) >= SPOTS // 2:
            self._moved_at, self._moved_count = self.now, self.meter.net
            self._moved_changes = len(self.changes)

    def _listen_to_button(self) -> None:
        """A press that has already begun is ignored."""
        self._presses = None
        if self.button:
            line, pressed = self.button
            timings = replace(self.profile.timings, hold_ms=HOLD // MS)
            down = self.meter.lines[line].raw == pressed
            self._presses = LoneButton(timings, self.now, down)

    def _follow_button(self, now: int) -> None:
        if self.button and self._presses:
            line, pressed = self.button
            for press in self._presses.follow(now, self.meter.lines[line].raw == pressed):
                self.reply = "yes" if press.kind == "tap" else "no"
