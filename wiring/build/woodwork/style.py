"""The colours, labels and frame that the assembly drawings share."""

from collections.abc import Iterable

from wiring.drawing import (
    Shape,
    Sheet,
    Text,
    callout,
    line,
    paragraph,
)

STILL, TURNING, STEEL, ELECTRIC = "#f0dfbd", "#bfe0a8", "#b8bec6", "#8ec5f0"

Label = tuple[complex, str]


def spring(start: complex, end: complex, width: float) -> Shape:
    across = (end - start) / abs(end - start) * 0.5j * width
    coils = (start + (end - start) * n / 14 + across * (-1) ** n for n in range(1, 14))
    return line(start, *coils, end)


def label_column(
    labels: Iterable[Label], scale: float, first: complex, step: complex
) -> list[Shape]:
    """A column of labels for a drawing that is enlarged by `scale`."""
    return [
        shape
        for n, (target, words) in enumerate(labels)
        for shape in callout(target * scale, first + step * n, words, 5)
    ]


def titled(title: str, low: complex, high: complex, shapes: list[Shape], *notes: str) -> Sheet:
    heading = Text(complex(low.real + 8, high.imag - 10), title, 8, "start")
    foot = paragraph(low + complex(8, 7.25 * len(notes)), notes, 5)
    return Sheet(title, low, high, [*shapes, heading, *foot])
