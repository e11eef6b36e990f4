"""The show: what is said and lit, and when. Like the table, it is told the time."""

from msgspec.structs import replace

from board.games.blame import note, place_of
from board.games.catalogue import find_game
from board.games.events import Event, FoxJump, Outcome, Prompt, Recap
from board.games.lines import Line, Moved
from board.games.moves import Undo
from board.sensing.gestures import NEVER
from board.show import narrator
from board.show.clips import TUNES, effect
from board.show.lights import BEAT, paint
from board.show.speech import Cue, SpeechScheduler
from board.table.events import Changed, FoxMissed, Hint, Moment, Scene
from hal.board import MS, SECOND, Frame
from wiring.parts import SPOTS

FOX_LIGHTS = 2 * SECOND
BETWEEN_TICKS = 60 * MS


class Show:
    def __init__(self, scene: Scene, speech: SpeechScheduler | None = None) -> None:
        self.scene = scene
        self.speech = speech or SpeechScheduler()
        self._spoken_of: Scene | None = None  # the scene of the last moment that was cued
        self._views = [scene.view]  # the first of this game, and the one after each move
        self._last_owed: list[Line] = []
        self._keys_looked_up: set[str] = set()
        self._fox_until = 0
        self._bearing, self._clockwise, self._ticked = 0, True, 0

    def light(self, moment: Moment) -> None:
        """Take in what the next frame needs. `cue` does this too, but the words take longer."""
        self.scene = moment.scene
        for event in moment.events:
            if isinstance(event, (FoxJump, FoxMissed)):
                self._fox_until = moment.time + FOX_LIGHTS

    def cue(self, moment: Moment) -> list[Cue]:
        self.light(moment)
        now, speech = moment.time, self.speech
        before, self._spoken_of = self._spoken_of, moment.scene
        cues = speech.advance(now)
        prompt = next((event for event in moment.events if isinstance(event, Prompt)), None)
        if prompt and prompt.again and speech.speaking and before and _same(prompt, before.prompt):
            return cues  # a reminder never interrupts
        if moment.scene.on_screen and _starts_afresh(moment, before):
            cues += speech.forget(now)
        if moment.begins:
            speech.teach, speech.taught = moment.scene.teaches, set()
            self._views = [moment.scene.view]
        elif Changed("teach", "on") in moment.events:
            speech.teach, speech.taught = True, set()
        speech.voice.parts, speech.voice.on_screen = moment.scene.parts, moment.scene.on_screen
        if folder := find_game(moment.scene.view.game).folder:
            speech.voice.add_folder(folder)

        lines = self._lines(moment, before)
        self._note_unknown(lines, moment.scene.view.game)
        words = [line for line in lines if line.key or line.words]
        self._last_owed = [line for line in words if line.owed] or self._last_owed
        moved = bool(moment.moves or not before or (prompt and prompt.want == "wait"))
        if words or prompt or moved:
            cues += speech.add(now, words, moved)
        for sound in (line.sound for line in lines if line not in words):
            cues += self._chirp(now, sound)
        return cues

    def follow(self, now: int, stop: int) -> list[Cue]:
        """The field is nearest to this stop. Gives a click for each one that it passes."""
        if stop == self._bearing:
            return []
        self._bearing, self._clockwise = stop, stop > self._bearing
        if now - self._ticked < BETWEEN_TICKS:
            return []
        self._ticked = now
        return self._chirp(now, "tick")

    def frame(self, now: int) -> Frame:
        fox = now < self._fox_until
        return paint(self.scene, now // BEAT, self._bearing % SPOTS, self._clockwise, fox)

    def next_frame(self, now: int) -> int:
        return NEVER if self.scene.dozing else (now // BEAT + 1) * BEAT

    def _lines(self, moment: Moment, before: Scene | None) -> list[Line]:
        scene = moment.scene
        lines = narrator.lines_together(self._with_story(moment), scene)
        if not before or scene.at_menu:
            return lines
        if _asked_to_repeat(moment, before):
            repeats = [] if self.speech.owes else self._last_owed
            return [
                *(replace(line, kind="repeat", owed=False, later=False) for line in repeats),
                *lines,
                *narrator.own_lines(Recap(scene.view), scene.view),
            ]
        return lines

    def _with_story(self, moment: Moment) -> list[Event]:
        """After a move's outcomes comes a `Moved`, which compares it with what went before."""
        events, view, views = moment.events, moment.scene.view, self._views
        if not moment.moves or moment.scene.at_menu:
            return events
        if undos := sum(isinstance(move, Undo) for move in moment.moves):
            self._views = [*views[: -undos - 1], view]
            return events
        self._views = [*views, view]
        outcomes = tuple(event for event in events if isinstance(event, Outcome))
        place = events.index(outcomes[-1]) + 1 if outcomes else 0
        return [*events[:place], Moved(outcomes, tuple(views)), *events[place:]]

    def _note_unknown(self, lines: list[Line], game: str) -> None:
        """Only the voice knows which messages there are, so the game's checks cannot do this."""
        unknown = []
        for line in lines:
            if line.sound not in ("", "tune") and not effect(line.sound):
                unknown.append(f"sound {line.sound!r}")
            if line.key and not line.words and line.key not in self._keys_looked_up:
                self._keys_looked_up.add(line.key)
                if self.speech.voice.text(line) == line.key:
                    unknown.append(f"message {line.key!r} in its en.ftl")
        for what in unknown:
            note(game, place_of(find_game(game).lines), f"there is no {what}", topic=what)

    def _chirp(self, now: int, sound: str) -> list[Cue]:
        clip = effect(TUNES[0] if sound == "tune" else sound)
        return [Cue(now, self.speech.speaking, chirp=clip.path)] if clip else []


def _starts_afresh(moment: Moment, before: Scene | None) -> bool:
    """On a screen there are no pieces to move, so what was owed for an old table can be dropped."""
    undone = any(isinstance(move, Undo) for move in moment.moves)
    return undone or moment.begins or bool(before and moment.scene.at_menu and not before.at_menu)


def _same(prompt: Prompt, other: Prompt) -> bool:
    return replace(prompt, spots=(), again=False) == replace(other, spots=(), again=False)


def _asked_to_repeat(moment: Moment, before: Scene) -> bool:
    """Only a tap gives the same prompt again with no other event, and not as a reminder."""
    match [event for event in moment.events if event != Hint("fox-up")]:
        case [Prompt(again=False) as prompt] if prompt.want not in ("option", "sum", "wait"):
            return _same(prompt, before.prompt) and not before.dozing
    return False
