"""The speech scheduler: which line is spoken when. It is told the time, and holds nothing up.

Lines wait in one queue. A line that is owed, because it changes the table, keeps its place and is
said to its end. Any other is dropped, or cut off, when there is something newer to say.

A line's words are chosen as it begins: the fullest form that lets the lines behind it end on time.

An aside is no part of the game: a pairing code, for example. It waits outside the queue for a
silence. The game's next line cuts it off, and it then begins again at the next silence.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from board.games.lines import Line
from board.sensing.gestures import NEVER
from board.show.clips import TUNES, effect
from board.show.voice import Utterance, Voice
from hal.board import MS, SECOND

GAP = 60 * MS  # between two lines
BEHIND = 2 * SECOND  # a line that begins this long after its event takes its `behind` form
SPECIAL_FORMS = ("next", "behind")
PROMPTS = ("turn", "prompt")
ASIDE = "aside"  # the kind of line that is no part of the game
# Only a button that is pressed without pause can fill the queue. The oldest lines are then lost.
MOST_WAITING = 64
PRAISE = "praise"  # the kind of line that is left out if it would keep the next player waiting
# A line whose clips are being made looks for them this often, until this long after its event.
LOOK_AGAIN, LONGEST_WAIT = 50 * MS, 2 * SECOND
# A line with this many variants is not heard through in one game, so it starts anywhere among them.
MANY_VARIANTS = 4


class Said(NamedTuple):
    """A line that has ended, or been cut off."""

    kind: str
    seats: tuple[int, ...]
    text: str
    time: int
    ends: int
    whole: bool
    also: str = ""  # a second kind
    heard: str = ""  # what the clips say, which is nothing if the line could only be shown


class Cue(NamedTuple):
    """What the speaker is to do at one instant."""

    time: int
    speaking: bool  # after this cue, a line is being said or is waiting
    begins: Utterance | None = None
    owed: bool = False  # the line that begins
    ended: Said | None = None  # if it is not whole, the speaker must stop
    chirp: Path | None = None  # is played over the speech


class _Entry(NamedTuple):
    line: Line
    time: int  # of its event
    tells_of_move: bool
    forms: dict[str, Utterance]

    @property
    def ends_by(self) -> int:
        return self.time + round(self.line.within * SECOND)

    @property
    def shortest(self) -> Utterance:
        forms = (spoken for form, spoken in self.forms.items() if form not in SPECIAL_FORMS)
        return min(forms, key=lambda spoken: spoken.length)


class _Current(NamedTuple):
    entry: _Entry
    spoken: Utterance
    start: int


class SpeechScheduler:
    """It outlasts a table, so that a rematch does not cut off the winner's name."""

    def __init__(self, voice: Voice | None = None) -> None:
        self.voice = voice or Voice()
        self.teach = True
        self.taught: set[str] = set()  # the keys of the teaching lines that were said whole
        self._queue: list[_Entry] = []
        self._current: _Current | None = None
        self._asides: list[_Entry] = []  # each stays here until it has been said whole
        self._aside: _Current | None = None  # the first of them, while it is being said
        self._last_key = ""
        self._free_at = -NEVER
        self._uses: Counter[str] = Counter()
        self.clock_shift = 0  # how far a replay's clock is ahead of the one that the game had

    @property
    def speaking(self) -> bool:
        """Whether one of the game's lines is being said or is waiting. Asides do not count."""
        return bool(self._current or self._queue)

    @property
    def owes(self) -> bool:
        current = [self._current.entry] if self._current else []
        return any(entry.line.owed for entry in (*current, *self._queue))

    @property
    def deadline(self) -> int:
        if current := self._current or self._aside:
            return current.start + current.spoken.length
        return self._free_at if self._queue else NEVER

    def advance(self, until: int) -> list[Cue]:
        """Let time pass. Each line begins and ends at its own time, however late this is called."""
        cues = []
        while (self.speaking or self._aside) and (now := self.deadline) <= until:
            if self._aside:
                cues.append(self._end_aside(now))
            else:
                cues.append(self._end(now) if self._current else self._begin(now))
            cues += self._begin_aside(now)
        return cues

    def add(self, now: int, lines: Sequence[Line], moved: bool = True) -> list[Cue]:
        """New lines, to which the old ones give way.

        Unless somebody has `moved`, a line that has begun to tell of the last move may finish.
        """
        cues = self.advance(now)
        if len(lines) == 1 and lines[0].kind == ASIDE:
            return cues + self._add_aside(now, lines[0])
        self._queue = [entry for entry in self._queue if entry.line.owed][-MOST_WAITING:]
        # A prompt that comes while a move is still being told of counts its time from that move.
        telling = self._current and self._current.entry.tells_of_move and not moved
        time = self._current.entry.time if self._current and telling else now
        for line in self._in_order(lines):
            about_move = moved and line.kind not in PROMPTS and not line.teaches
            self._enqueue(_Entry(line, time, about_move, self.voice.forms(line)))
        if self._current and not (self._current.entry.line.owed or telling):
            cues.append(self._end(now))
        if self._aside and not all(_can_wait(entry.line) for entry in self._queue):
            cues.append(self._end_aside(now))
        if self._queue and not (self._current or self._aside) and self._free_at <= now:
            cues.append(self._begin(now))
        return cues + self._begin_aside(now)

    def forget(self, now: int) -> list[Cue]:
        """Drops every line but the winner's name, even those that are owed."""
        self._queue = [entry for entry in self._queue if entry.line.kind == "win"]
        return [self._end(now)] if self._current and self._current.entry.line.kind != "win" else []

    def stop(self, now: int) -> list[Cue]:
        """The program is ending, so even an owed line is cut off."""
        cues = self.advance(now)
        self._queue, self._asides = [], []
        if self._aside:
            cues.append(self._end_aside(now))
        return [*cues, self._end(now)] if self._current else cues

    def _add_aside(self, now: int, line: Line) -> list[Cue]:
        """It replaces any aside that is not owed. A line with no words only withdraws them."""
        cues = [self._end_aside(now)] if self._aside and not self._aside.entry.line.owed else []
        self._asides = [entry for entry in self._asides if entry.line.owed]
        if line.key or line.words:
            self._asides.append(_Entry(line, now, False, self.voice.forms(line)))
        return cues + self._begin_aside(now)

    def _begin_aside(self, now: int) -> list[Cue]:
        """An aside that could not end within its time is dropped."""
        if self.speaking or self._aside:
            return []
        self._asides = [
            entry for entry in self._asides if now + entry.shortest.length <= entry.ends_by
        ]
        if not self._asides:
            return []
        self._aside = _Current(self._asides[0], self._asides[0].shortest, now)
        return [Cue(now, True, self._aside.spoken)]

    def _end_aside(self, now: int) -> Cue:
        assert self._aside
        (entry, spoken, start), self._aside = self._aside, None
        if whole := now >= start + spoken.length:
            self._asides.remove(entry)
        if now > self._free_at:
            self._free_at, self._last_key = now, ""
        said = Said(ASIDE, (), spoken.text, start, now, whole, heard=spoken.heard)
        return Cue(now, self.speaking, ended=said)

    def _in_order(self, lines: Sequence[Line]) -> list[Line]:
        """One lesson at most is given at a time, after the rest, and none when the game ends."""
        lessons = [n for n in lines if n.teaches and self.teach and n.key not in self.taught]
        rest = sorted((line for line in lines if not line.teaches), key=lambda line: line.later)
        over = any(line.kind in ("win", "lose") for line in lines)
        return rest if over else [*rest, *lessons[:1]]

    def _enqueue(self, new: _Entry) -> None:
        if new.line.kind == "win":  # nothing about the turns to come is still worth saying
            self._queue = [old for old in self._queue if old.line.owed and not old.line.later]
        for place, old in reversed(list(enumerate(self._queue))):
            if not old.line.owed:
                continue
            if set(old.line.seats) & set(new.line.seats):
                break  # each seat hears its own lines in order
            if _can_merge(old.line, new.line):
                line = replace(old.line, seats=old.line.seats + new.line.seats)
                self._queue[place] = old._replace(line=line, forms=self.voice.forms(line))
                return
            if old.time != new.time:
                break
        self._queue.append(new)

    def _begin(self, now: int) -> Cue:
        entry = self._queue.pop(0)
        if entry.forms[""].being_made:
            entry = entry._replace(forms=self.voice.forms(entry.line))
        if entry.forms[""].being_made and now < entry.time + LONGEST_WAIT:
            self._queue.insert(0, entry)
            self._free_at = now + LOOK_AGAIN
            return Cue(now, True)
        if entry.line.kind == PRAISE and self._keeps_a_turn_waiting(now, entry):
            return self._begin(now)
        spoken = self._choose(now, entry)
        self._current = _Current(entry, spoken, now)
        self._uses[entry.line.key] += 1
        return Cue(now, True, spoken, entry.line.owed)

    def _end(self, now: int) -> Cue:
        assert self._current
        (entry, spoken, start), self._current = self._current, None
        line, whole = entry.line, now >= start + spoken.length
        if whole and line.teaches:
            self.taught.add(line.key)
        self._last_key = line.key if whole else ""
        self._free_at = now + GAP * whole
        said = Said(line.kind, line.seats, spoken.text, start, now, whole, line.also, spoken.heard)
        return Cue(now, self.speaking, ended=said)

    def _choose(self, now: int, entry: _Entry) -> Utterance:
        shortest = entry.shortest
        follows = now == self._free_at and self._last_key != ""
        if follows and self._last_key == entry.line.key and "next" in entry.forms:
            return entry.forms["next"]
        if now - entry.time > BEHIND and "behind" in entry.forms:
            return entry.forms["behind"]
        room = shortest.length + self._slack(now, entry)
        return next((s for s in self._fullest_first(entry, follows) if s.length <= room), shortest)

    def _keeps_a_turn_waiting(self, now: int, first: _Entry) -> bool:
        end = now + first.shortest.length
        for entry in self._queue:
            end += GAP + entry.shortest.length
            if entry.line.kind == "turn":
                return end > entry.ends_by
        return False

    def _slack(self, now: int, first: _Entry) -> int:
        """The time to spare if every line took its shortest form.

        A line that is not owed, and that would be late even then, is no reason to hurry.
        """
        slack, end, praise = NEVER, now - GAP, 0
        for entry in (first, *self._queue):
            end += GAP + entry.shortest.length
            if entry.line.kind == PRAISE and entry is not first:
                praise += GAP + entry.shortest.length
            elif entry.line.kind == "turn" and end > entry.ends_by:
                end, praise = end - praise, 0  # it will be left out
            if entry.line.owed or (end <= entry.ends_by and entry.line.kind == "turn"):
                slack = min(slack, entry.ends_by - end)
        return slack

    def _fullest_first(self, entry: _Entry, follows: bool) -> list[Utterance]:
        line = entry.line
        variants = [s for form, s in entry.forms.items() if form not in ("short", *SPECIAL_FORMS)]
        if len(variants) >= MANY_VARIANTS and line.key not in self._uses:
            # The time chooses the first variant. The seed could give away hidden pictures.
            self._uses[line.key] = (entry.time - self.clock_shift) // MS
        uses = self._uses[line.key]
        first = uses % len(variants)
        variants = variants[first:] + variants[:first]
        sound = effect(TUNES[uses % len(TUNES)] if line.sound == "tune" else line.sound)
        # The animal's call only gets attention, so it is left out straight after another line.
        if not sound or (follows and line.kind == "turn"):
            return variants
        lead = Utterance("", (sound.path,), sound.length)
        return [*map(lead.then, variants), *variants, lead.then(entry.shortest)]


def _can_wait(line: Line) -> bool:
    """A player's call waits for an aside, which a brisk game would otherwise never let end."""
    return not line.owed and (line.kind == "turn" or line.teaches)


def _can_merge(old: Line, new: Line) -> bool:
    return bool(old.seats and new.seats) and replace(old, seats=new.seats) == new
