"""From raw edges to gestures, and the health of each input. It knows no game.

docs/dev/sensing.md explains the model. Start with `senses.py`, which alone joins its owners:

    Angle       where the field is, where its stops and home are, and how sure that is
    Field       whether it is turning, or where it rests
    ReedModel   whether this reed, under this coop, would be closed here
    Lifts       which coops a hand has lifted or put back
    Spins       whether a hand's pushes have made a spin
    Health      which inputs are believed

Each changes only its own state. Those above see only gestures and a `Snapshot`.
"""

__all__: list[str] = []
