"""From a line to its words and recordings, in one language."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from board.games.lines import Line
from board.show.clips import ENGLISH as ENGLISH
from board.show.clips import LANGUAGES as LANGUAGES
from board.show.clips import SHARED, Clip, clip_name, sentences
from board.show.messages import Messages, Variable
from board.show.pack import Pack
from board.show.phrasing import Piece, SeatName, filled
from board.show.recordings import Recordings
from board.show.script import spoken_messages
from board.show.workshop import Workshop
from hal.board import MS
from wiring.files.errors import BadInputError, excerpt, warn_once
from wiring.parts import ANIMALS, Part

LONGEST_NAME = 24
READING_TIME = 300 * MS  # for each word of a line that cannot be spoken
# A phone pastes these round a name. They would turn the rest of a caption back to front.
DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def is_text(character: str) -> bool:
    """`str.isprintable` would refuse joiners, direction marks, and emoji newer than Python."""
    is_control = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
    return not (is_control or DIRECTION_OVERRIDES.match(character))


def check_names(typed: Sequence[str]) -> list[str]:
    """An empty name leaves that seat its animal."""
    names = [" ".join(DIRECTION_OVERRIDES.sub("", name).split()) for name in typed]
    if len(names) > len(ANIMALS):
        raise BadInputError(f"the board seats at most {len(ANIMALS)} players")
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadInputError(f"{excerpt(name)!r} is over {LONGEST_NAME} characters")
        if not all(map(is_text, name)):
            raise BadInputError("a name cannot hold control characters; type it again")
    return ["" if all(unicodedata.category(c) == "Cf" for c in name) else name for name in names]


class Utterance(NamedTuple):
    """A line as it is spoken. One that cannot be spoken in full has no clips, and is only shown."""

    text: str = ""  # the caption
    clips: tuple[Path, ...] = ()
    length: int = 0
    heard: str = ""  # the words of the clips, in which an animal may stand in for a name
    being_made: bool = False  # a clip is on its way, so it is worth asking again in a moment

    def then(self, other: "Utterance") -> "Utterance":
        return Utterance(
            self.text + other.text,
            self.clips + other.clips,
            self.length + other.length,
            self.heard + other.heard,
        )


class Voice:
    """`language`, `parts` and `on_screen` may change at any time. English fills any gap."""

    def __init__(
        self,
        folders: Sequence[Path] = (),
        language: str = ENGLISH,
        packs: Sequence[Pack] = (),
        names: Sequence[str] = (),
        workshop: Workshop | None = None,
    ) -> None:
        """`folders` are those of the games. With no `workshop`, missing clips stay missing."""
        self.language, self.names, self.workshop = language, tuple(names), workshop
        self.parts: Collection[Part] = ("field", "lights")  # the board's, which the words follow
        self.on_screen = False
        self._folders = list(dict.fromkeys((SHARED, *folders)))
        self._messages: dict[tuple[str, bool], Messages] = {}
        self._recordings: dict[str, Recordings] = {}
        self.use_packs(packs)

    def use_packs(self, packs: Sequence[Pack]) -> None:
        self.packs = tuple(packs)
        translated = (pack.language for pack in packs if pack.messages)
        self.languages = tuple(dict.fromkeys((*LANGUAGES, *translated)))
        self._messages, self._recordings = {}, {}

    def rename(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        if self.workshop:
            self.workshop.forget_names_except(names)

    def add_folder(self, folder: Path) -> None:
        if folder not in self._folders:
            self._folders.append(folder)
            self._messages, self._recordings = {}, {}

    def forms(self, line: Line) -> dict[str, Utterance]:
        """Each way to say a line: "" is the usual one, and the rest are its attributes."""
        being_made = False
        for code, forms in self._translations(line):
            spoken = {form: self._utter(code, pieces) for form, pieces in forms.items()}
            being_made |= spoken[""].being_made
            if spoken[""].clips:
                spoken[""] = spoken[""]._replace(being_made=being_made)
                return {form: each for form, each in spoken.items() if each.clips}
        text = self.text(line)
        return {"": Utterance(text, (), READING_TIME * len(text.split()), "", being_made)}

    def say(self, text: str) -> Utterance:
        """Any words in the current language."""
        return self._utter(self.language, [text])

    def say_name(self, name: str) -> Clip | None:
        """None if it cannot be said, or if the family would rather hear the animal."""
        if any(clip_name(name) in pack.keep_animal for pack in self.packs):
            return None
        return self._recordings_in(self.language).of_name(name)

    def text(self, line: Line) -> str:
        """For a screen, which needs no recording."""
        pieces = next((forms[""] for _, forms in self._translations(line)), [])
        return "".join(map(self._caption, pieces)) or line.key

    def pieces(self, line: Line) -> dict[str, list[Piece]]:
        """Those of each form of the line, spoken or not, if the current language has it."""
        return next(
            (forms for code, forms in self._translations(line) if code == self.language), {}
        )

    def rewordings(self, language: str) -> list[Path]:
        """The family's own Fluent files."""
        return [file for pack in self.packs if pack.language == language for file in pack.messages]

    def seat_name(self, seat: int) -> str:
        return self._name(seat) or self.text(Line(f"seat-{seat}"))

    def _name(self, seat: int) -> str:
        return "".join(self.names[seat - 1 : seat])

    def _caption(self, piece: Piece) -> str:
        return self._name(piece.seat) or piece.animal if isinstance(piece, SeatName) else str(piece)

    def _translations(self, line: Line) -> Iterator[tuple[str, dict[str, list[Piece]]]]:
        """The best first: as the family words it, as it is shipped, and in English."""
        values = {
            "spinner": "knob" if "knob" in self.parts else "field",
            "lights": "fitted" if "lights" in self.parts else "none",
            "played": "screen" if self.on_screen else "table",
            "count": len(line.seats),
            **line.args,
            "seats": line.seats,
        }
        for code in dict.fromkeys((self.language, ENGLISH)):
            for with_packs in (True, False) if self.rewordings(code) else (False,):
                messages = self._messages_in(code, with_packs)
                try:
                    wordings = {
                        f: messages.wording(line.key, f, values) for f in messages[line.key]
                    }
                    forms = {f: list(filled(messages, wordings[f], values)) for f in wordings}
                except KeyError:
                    continue  # This language lacks the message, or a name for one of the seats.
                unknown = [p for form in forms.values() for p in form if isinstance(p, Variable)]
                if unknown:
                    name = unknown[0].variable
                    warn_once(f"The message {line.key} ({code}) is not used: it has no ${name}.")
                else:
                    yield code, forms
        if line.words:
            yield ENGLISH, {"": [line.words]}

    def _utter(self, code: str, pieces: Sequence[Piece]) -> Utterance:
        delays = self.workshop.delays if self.workshop else 0
        heard, phrases = "", list[str | Clip]()
        for piece in pieces:
            name = self._name(piece.seat) if isinstance(piece, SeatName) else ""
            if name and (clip := self.say_name(name)):
                heard += name
                phrases.append(clip)
            else:
                words = piece.animal if isinstance(piece, SeatName) else str(piece)
                heard += words
                phrases += sentences(words)
        clips = self._recordings_in(code).of(phrases)
        return Utterance(
            "".join(map(self._caption, pieces)),
            tuple(clip.path for clip in clips),
            sum(clip.length for clip in clips),
            heard if clips else "",
            being_made=bool(self.workshop and self.workshop.delays > delays),
        )

    def _messages_in(self, code: str, with_packs: bool) -> Messages:
        if (code, with_packs) not in self._messages:
            files = self.rewordings(code) if with_packs else []
            self._messages[code, with_packs] = spoken_messages(code, self._folders, files)
        return self._messages[code, with_packs]

    def _recordings_in(self, code: str) -> Recordings:
        if code not in self._recordings:
            self._recordings[code] = Recordings(code, self._folders, self.packs, self.workshop)
        return self._recordings[code]
