"""Finding the ALSA card behind a profile's `sound.output`."""

import re
from pathlib import Path
from typing import NamedTuple

from wiring.setup.service import USB_CARD

ASOUND = Path("/proc/asound")
# The word that marks each output in the kernel's list. Many a USB card is called "Headphones" too.
MARKS = {"usb": "usb", "i2s": "max98357", "jack": "headphones"}


class Card(NamedTuple):
    id: str  # unlike its number, this stays the same from boot to boot
    name: str
    output: str

    @property
    def device(self) -> str:
        return f"plughw:CARD={self.id}"


def find_card(*outputs: str, asound: Path | None = None) -> Card | None:
    """A card for the first of `outputs` that has one."""
    cards = [card for card in _cards(asound or ASOUND) if card.output in outputs]
    cards.sort(key=lambda card: (outputs.index(card.output), card.id != USB_CARD))
    return cards[0] if cards else None


def _cards(asound: Path) -> list[Card]:
    try:
        listing = (asound / "cards").read_text(errors="replace")
    except OSError:
        return []
    cards = []
    for line in re.finditer(r"(?m)^ ?(\d+) \[(\S+) *\]: .*? - (.*)", listing):
        number, card_id, name = line.groups()
        output = next((output for output, mark in MARKS.items() if mark in line[0].lower()), None)
        if output and not _only_records(asound / f"card{number}"):
            cards.append(Card(card_id, name, output))
    return cards


def _only_records(card: Path) -> bool:
    """A webcam's microphone is a USB sound card too."""
    return any(card.glob("pcm*c")) and not any(card.glob("pcm*p"))
