"""Chooses the clips for some words, from all the places that a clip can come from."""

from collections.abc import Sequence
from pathlib import Path

from board.show.clips import Clip, clip_name, clips_folder, shipped, unlisted
from board.show.pack import Pack
from board.show.workshop import Workshop

LONGEST_RUN = 8  # of phrases that one clip can hold: "Let's play, Cow, Pig, Sheep and Duck!" has 6


class Recordings:
    """One language's. The family's come first, then a game's, the board's own, and espeak-ng."""

    def __init__(
        self,
        language: str,
        folders: Sequence[Path],
        packs: Sequence[Pack],
        workshop: Workshop | None,
    ) -> None:
        self._language, self._workshop = language, workshop
        self._family = {n: c for pack in packs for n, c in pack.clips_in(language).items()}
        self._names = packs[0].clips if packs else {}  # A name is the same in every language.
        self._made_for_family = [shipped(clips_folder(pack.folder, language)) for pack in packs]
        indexed = [clips_folder(folder, language) for folder in folders]
        self._made = [*self._made_for_family, *map(shipped, indexed)]
        self._plain = {place: found for place in (*folders, *indexed) if (found := unlisted(place))}
        self._plain_names = {name for sources in self._plain.values() for name in sources}

    def of(self, phrases: Sequence[str | Clip]) -> list[Clip]:
        """As few clips as will say them all, or none if any phrase cannot be said."""
        clips: list[Clip | None] = []
        while phrases:
            count, clip = self._longest_run(phrases)
            clips.append(clip)
            phrases = phrases[count:]
        return [clip for clip in clips if clip] if all(clips) else []

    def of_name(self, name: str) -> Clip | None:
        places = (self._names, self._family, *self._made_for_family)
        clip = next(filter(None, (clips.get(clip_name(name)) for clips in places)), None)
        return clip or self._speak(name, private=True)

    def _longest_run(self, phrases: Sequence[str | Clip]) -> tuple[int, Clip | None]:
        """A sentence that was recorded whole is passed over if somebody has recorded a part."""
        words: list[str] = []
        for phrase in phrases[:LONGEST_RUN]:
            if isinstance(phrase, Clip):
                if not words:
                    return 1, phrase
                break
            words.append(phrase)
        for count in range(len(words), 0, -1):
            name = clip_name(" ".join(words[:count]))
            if name in self._family:
                return count, self._family[name]
            parts = {*map(clip_name, words[:count])}
            partly_familys = parts & self._family.keys()
            partly_authors = name not in self._plain_names and parts & self._plain_names
            if not (partly_familys or partly_authors) and (clip := self._recorded(name)):
                return count, clip
        return 1, self._speak(words[0])

    def _speak(self, words: str, private: bool = False) -> Clip | None:
        return self._workshop.speak(self._language, words, private) if self._workshop else None

    def _recorded(self, name: str) -> Clip | None:
        for place, sources in self._plain.items():
            workshop = self._workshop if name in sources else None
            if workshop and (clip := workshop.tidy(place, sources).get(name)):
                return clip
        return next((clips[name] for clips in self._made if name in clips), None)
