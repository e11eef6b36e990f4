"""chickens voice"""

from collections.abc import Iterator
from pathlib import Path

import click

from board.cli.options import json_option
from board.cli.speech import (
    choose_packs,
    language_option,
    names_option,
    parse_names,
    printable,
    voice_option,
)
from board.cli.terminal import write_json
from board.cli.voice_make import make
from board.games.catalogue import find_game
from board.household.choices import ChoicesFile
from board.household.places import cache_folder, saved_profile, state_folder
from board.household.voice_folder import usual_voice_folder
from board.show import translation
from board.show.clips import ENGLISH, LANGUAGES, clip_name, clips_folder, shipped, unlisted
from board.show.copies import tidied
from board.show.messages import Messages, mistakes_in
from board.show.most_heard import most_heard
from board.show.script import Phrase, folders, messages_of, script
from board.show.voice import Voice
from board.show.wanted_clips import missing, shipped_with
from board.show.workshop import Workshop
from board.table.house_rules import Preferences
from wiring.files.errors import BadInputError
from wiring.profile import load_profile


@click.command("voice")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--game", metavar="NAME", help="Only this game's lines, the most heard first.")
@click.option("--make", "making", is_flag=True, help="Make the clips that are missing.")
@language_option
@voice_option
@names_option
@json_option
def command(
    folder: Path | None,
    game: str | None,
    making: bool,
    language: str | None,
    voice_folder: Path | None,
    names: str | None,
    as_json: bool,
) -> None:
    """List the lines to record, check a FOLDER of recordings, or make what is missing.

    Save each line under the name that is listed, in any usual kind of sound file. Record as few
    as you like: the board's own voice says the rest. The board uses the folder `voice` beside its
    saved profile, unless you play with --voice FOLDER.

    For --make to use the board's own voice, first install the extra `voice`.
    """
    folder = folder or voice_folder
    usual = load_profile(saved_profile()).sound.language if saved_profile().exists() else ENGLISH
    chosen, packs = choose_packs(language, folder, usual, strict=True)
    game = game.strip().lower() if game else None
    own = find_game(game).folder if game else None
    places = ([own] if own else []) if game else folders()
    known = parse_names(names) if names is not None or game else _remembered_names()
    workshop = Workshop(cache_folder())
    voice = Voice((), chosen, packs, known)
    faults = list(_faults(voice, places))
    # Reading a file has already warned of each message that is not written properly.
    wrong = len(faults) + sum(len(mistakes_in(file)) for file, _ in _fluent_files(voice, places))
    if making and not wrong:
        languages = [chosen] if language else voice.languages
        make(missing(voice, places, folder or usual_voice_folder(), languages), workshop)
        return

    phrases = {clip_name(name): Phrase(name, "name") for name in voice.names if clip_name(name)}
    everything: dict[str, Phrase] = {}
    for place in folders():
        everything |= script(place, chosen, voice.rewordings(chosen))
    lines = most_heard(game, voice) if game else everything
    phrases |= {name: phrase for name, phrase in lines.items() if not phrase.whole}
    recorded = _recorded(voice)
    if not making:
        _list(phrases, recorded, chosen, as_json)
    notes = [*faults, *_notes(voice, phrases | everything)]
    notes.append(f"{len(phrases.keys() & recorded)} of {len(phrases)} lines are recorded.")
    click.echo("\n".join(notes), err=True)
    if wrong:
        raise BadInputError(f"{wrong} of the files or messages cannot be used; see above")


def _remembered_names() -> list[str]:
    stored = ChoicesFile(state_folder() / "choices.toml", Preferences()).stored
    return list(stored.family.names) if stored else []


def _recorded(voice: Voice) -> dict[str, str]:
    """The file that the family's folder has for each name."""
    if not voice.packs:
        return {}
    folder = voice.packs[0].folder
    files = {
        name: clip.path for name, clip in shipped(clips_folder(folder, voice.language)).items()
    }
    for pack in voice.packs:
        files |= {name: pack.sources[name] for name in pack.clips_in(voice.language)}
    return {name: file.relative_to(folder).as_posix() for name, file in files.items()}


def _list(
    phrases: dict[str, Phrase], recorded: dict[str, str], language: str, as_json: bool
) -> None:
    built_in = {name for place in folders() for name in shipped_with(place, language)}
    for name, phrase in phrases.items():
        state = "built-in" if name in built_in and phrase.key != "name" else "missing"
        state, file = ("recorded", recorded[name]) if name in recorded else (state, f"{name}.wav")
        if as_json:
            write_json({"file": file, "text": phrase.words, "key": phrase.key, "state": state})
        else:
            click.echo(f"{state:9} {file:36} {phrase.words}")


def _fluent_files(voice: Voice, places: list[Path]) -> list[tuple[Path, str]]:
    """The family's and each game's own, with their languages."""
    files = [(file, pack.language) for pack in voice.packs for file in pack.messages]
    return files + [(file, file.stem) for place in places for file in sorted(place.glob("*.ftl"))]


def _faults(voice: Voice, places: list[Path]) -> Iterator[str]:
    english = messages_of(ENGLISH, folders())
    for file, language in _fluent_files(voice, places):
        for key, why in translation.mistakes(Messages([file], language), english):
            yield f"{printable(file)}: in {key}, {why}"
    skipped = {file: why for pack in voice.packs for file, why in pack.skipped.items()}
    for folder in (each for place in places for each in (place, *place.glob("clips/*"))):
        if plain := unlisted(folder):
            skipped |= tidied(folder, plain, cache_folder() / "voices")[1]
    yield from (f"{printable(file)} is skipped: {why}" for file, why in skipped.items())


def _notes(voice: Voice, phrases: dict[str, Phrase]) -> Iterator[str]:
    language, english = voice.language, messages_of(ENGLISH, folders())
    for pack in voice.packs:
        for name in pack.clips if pack.language == language else ():
            if name not in phrases:
                yield f"{printable(pack.sources[name])} is no line, so it can only be a name"
        ours = Messages(pack.messages)
        yield from (f"No line has the key {key}" for key in ours if key not in english)
        for key, variable in translation.left_out(ours, english):
            yield f"{key} does not say ${variable}, as the English does"
    if language not in LANGUAGES or (language != ENGLISH and voice.rewordings(language)):
        ours = messages_of(language, folders(), voice.rewordings(language))
        if left := list(translation.untranslated(ours, english)):
            yield f"These are not translated, and stay in English: {', '.join(left)}"
