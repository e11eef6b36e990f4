"""chickens voice"""

from pathlib import Path

import click

from board.cli.options import json_option
from board.cli.speech import (
    choose_pack,
    language_option,
    names_option,
    parse_names,
    printable,
    voice_option,
)
from board.cli.terminal import write_json
from board.show.clips import clip_name, clips_folder, shipped
from board.show.messages import Messages
from board.show.pack import Pack
from board.show.script import Phrase, folders, script
from board.show.voice import ENGLISH
from wiring.files.errors import BadInputError


@click.command("voice")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@language_option
@voice_option
@names_option
@json_option
def command(
    folder: Path | None,
    language: str | None,
    voice_folder: Path | None,
    names: str | None,
    as_json: bool,
) -> None:
    """List the lines to record, and check a FOLDER of recordings.

    Save each line under the name that is listed, as WAV, Ogg or MP3. Record as few as you like:
    the board's own voice says the rest. Then play with --voice FOLDER.
    """
    folder = folder or voice_folder
    language, pack = choose_pack(language, folder, ENGLISH)
    files = [place / f"{language}.ftl" for place in folders()]
    files += pack.messages if pack and pack.language == language else []
    phrases = {clip_name(name): Phrase(name, "name") for name in parse_names(names)}
    phrases = {name: phrase for name, phrase in phrases.items() if name} | script(files)
    built_in = {name for place in folders() for name in shipped(clips_folder(place, language))}

    for name, phrase in phrases.items():
        state = "built-in" if name in built_in and phrase.key != "name" else "missing"
        state = "recorded" if pack and name in pack.clips else state
        file = pack.sources[name].name if pack and state == "recorded" else f"{name}.wav"
        if as_json:
            write_json({"file": file, "text": phrase.words, "key": phrase.key, "state": state})
        else:
            click.echo(f"{state:9} {file:36} {phrase.words}")
    if pack:
        _check(pack, phrases, files)
        if pack.skipped:
            raise BadInputError(f"{folder}: {len(pack.skipped)} of the recordings cannot be used")


def _check(pack: Pack, phrases: dict[str, Phrase], files: list[Path]) -> None:
    english = Messages(filter(Path.exists, (place / f"{ENGLISH}.ftl" for place in folders())))
    translated = Messages(filter(Path.exists, files))
    notes = [f"{printable(file)} is skipped: {why}" for file, why in pack.skipped.items()]
    notes += (
        f"{printable(pack.sources[name])} is no line; it is used only as a player's name"
        for name in pack.clips
        if name not in phrases
    )
    notes += (f"No line has the key {key}" for key in Messages(pack.messages) if key not in english)
    if untranslated := [key for key in english if key not in translated]:
        notes.append(f"These are not translated, and stay in English: {', '.join(untranslated)}")
    notes.append(f"{len(phrases.keys() & pack.clips.keys())} of {len(phrases)} lines are recorded.")
    click.echo("\n".join(notes), err=True)
