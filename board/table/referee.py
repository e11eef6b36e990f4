"""From gestures to moves: what counts, what does not, and what to ask for next."""

from collections import Counter

from board.games.chance import draw
from board.games.events import Prompt, Undone
from board.games.match import Match
from board.games.moves import Choose, Due, Move, Pick, Spin, TimeUp, Undo
from board.games.settings import Settings
from board.games.view import View
from board.sensing.coops import shifted
from board.sensing.gestures import (
    Covered,
    Explain,
    FellShort,
    Gesture,
    Lifted,
    Moved,
    Pressed,
    Spun,
    Stopped,
)
from board.sensing.knob import Knob
from board.sensing.senses import Senses
from board.table.events import Announce, Hint, Leave
from board.table.turn_timer import TurnTimer
from wiring.files.errors import BadInputError, warn_once
from wiring.parts import INDEX, SPOTS


class Referee:
    def __init__(
        self,
        match: Match,
        senses: Senses,
        announce: Announce,
        explain: Explain,
        undo_cancels_spin: bool = True,
    ) -> None:
        self.match = match
        self.showing: dict[int, str] = {}
        self.timer = TurnTimer()
        self._field, self._coops, self._health = senses.field, senses.coops, senses.health
        self._home, self._pushes = senses.home, senses.pushes
        self._announce, self._explain = announce, explain
        self._kept: Spun | None = None  # a spin that will count once the field is in order
        self._undo_cancels_spin = undo_cancels_spin
        self._cancelled = False  # the field is turning, and that will count for nothing
        self._together: frozenset[int] = frozenset()  # coops that must go back first
        self._light_ran_on = False  # after the kept spin, on a board with a knob
        self._told_of_arrows = False
        self._offer = 0  # which of a question's answers is on offer
        self._covered_since_move = False  # every coop has been on
        self._note_coops()

    @property
    def settings(self) -> Settings:
        return self.match.settings

    @property
    def view(self) -> View:
        return self.match.view

    @property
    def prompt(self) -> Prompt:
        due, gaps = self.match.due, tuple(sorted(self._coops.gaps))
        if due is None:
            return Prompt("rematch")
        if fault := self._fault(due):
            return fault
        if self._field.turning or self._more_pushes_may_come(due):
            return Prompt("wait", due.seat)
        if self._field.needs_a_nudge:
            return Prompt("nudge", due.seat, tuple(range(1, SPOTS + 1)) if self._field.bare else ())
        if due.answers and not self._kept:
            return Prompt(due.action, due.seat, answers=self._offered(due))
        if gaps and self._coops_go_back(due):
            return Prompt("no-magnet" if self._health.magnet_lost else "coops", spots=gaps)
        if due.action != "pick":
            return Prompt("wait" if self._kept else due.action, due.seat)
        if self._together:
            return Prompt("together", due.seat, tuple(sorted(self._together & self._coops.gaps)))
        if set(due.spots) <= set(gaps):
            return Prompt("coops", spots=due.spots)
        return Prompt("pick", due.seat, due.spots if len(due.spots) == 1 else ())

    def on_gesture(self, gesture: Gesture) -> None:
        due = self.match.due
        match gesture:
            case Moved():
                self.showing.clear()
            case Stopped():
                self._stopped(gesture, due)
            case Spun() if self._cancelled:
                self._explain("that spin was cancelled")
            case Spun():
                self._spun(gesture, due)
            case FellShort() if due:
                self._fell_short(due)
            case Lifted(spots):
                self._lifted(spots, due)
            case Covered(spot):
                self.showing.pop(spot, None)
            case Pressed("tap", mashed=False) if due is None:
                self._announce(Leave("menu"))
            case Pressed("tap") if due and due.answers:
                self._offer += 1
            case Pressed("holding", mashed=False):
                self._announce(Hint("holding"))
            case Pressed("hold", mashed=False):
                self.undo()
        if self._field.lined_up and not self._together & self._coops.gaps:
            self._together = frozenset()
        self._note_coops()
        if not isinstance(gesture, Stopped):  # the next gesture says if it was a new spin
            self._end_cancelled_spin()
            self.count_kept_spin()

    def count_kept_spin(self) -> None:
        kept, due = self._kept, self.match.due
        if not (kept and due and self._field.lined_up and self._coops.all_on):
            return
        if self._field.turning or self._fault(due) or (due.needs_angle and self._pushes.adding_up):
            return
        if due.needs_angle and isinstance(self._field, Knob) and not self._light_ran_on:
            self._light_ran_on = True
            luck = draw(self.settings.seed, "running light", len(self.match.moves))
            self._field.run_on(SPOTS + luck % SPOTS)
            return
        self._kept = None
        self._pushes.use()
        # Nobody waits on a child who will not choose: a spin accepts what is on offer.
        while (due := self.match.due) and due.answers:
            self._play(Choose(self._offered(due)[0]))
        spin = Spin(self._home.mark)
        if not due or due.action != "spin":
            return
        if not due.allows(spin):
            self._refuse(Hint("no-angle"), "the angle is not known, and so neither are the arrows")
            return
        self._play(spin)
        if kept.degrees < 0 and not self._told_of_arrows and self.match.due:
            self._told_of_arrows = True
            self._announce(Hint("backwards"))

    def choose(self, answer: str) -> None:
        if (due := self.match.due) and answer in due.answers:
            self._play(Choose(answer))

    def time_up(self) -> None:
        self._play(TimeUp())

    def undo(self) -> None:
        """Cancel the spin that is under way, or go back to when a player last had to move."""
        turning = self._field.turning and not self._health.encoder_failed
        kept, self._kept = self._kept, None
        if self._undo_cancels_spin and (turning or kept):
            self._cancelled = turning
            self._pushes.use()
            self._refuse(Hint("spin-cancelled"), "an undo cancels a spin that has not counted")
            return
        if not self.match.has_been_played:
            self._announce(Hint("nothing-to-undo"))
            return
        before = _holdings(self.match.view)
        while True:
            move = self.match.undo()
            self._announce(Undo())
            if (due := self.match.due) and due.action != "watch":
                break
        view = self.match.view
        after = _holdings(view)
        self.showing = {spot: picture for spot, picture in view.picked if spot in self.showing}
        self._begin_move()
        self._announce(Undone(move, due.seat, tuple(before - after), tuple(after - before), view))

    def _end_cancelled_spin(self) -> None:
        if self._cancelled and not self._field.turning:
            self._cancelled = False
            self._pushes.use()

    def _coops_go_back(self, due: Due) -> bool:
        if due.action == "pick":
            return due.coops_on and not self._covered_since_move
        return due.coops_on or _takes_spin(due)

    def _note_coops(self) -> None:
        self._covered_since_move |= self._field.lined_up and not self._coops.gaps

    def _fault(self, due: Due) -> Prompt | None:
        """The wait for a failed part, if this game needs it."""
        health = self._health
        if health.encoder_failed:
            return Prompt("encoder")
        if due.needs_angle:
            return Prompt("index") if INDEX in health.failed and not self._home.mark else None
        if reed := health.failed_reed:
            rattles = reed.spot - 1 in health.rattling
            return Prompt("noisy-spot" if rattles else "dead-spot", spots=(reed.spot,))
        return None

    def _more_pushes_may_come(self, due: Due) -> bool:
        if not _takes_spin(due):
            return self._pushes.unfinished and not self._field.lined_up
        return self._pushes.unfinished or (due.needs_angle and self._pushes.adding_up)

    def _stopped(self, stop: Stopped, due: Due | None) -> None:
        self._together = shifted(self._together, stop.stops)
        if due and due.action == "pick":
            self._together |= stop.unclaimed
            if stop.more_gaps:
                self._refuse(Hint("unseen-lift"), "a coop left while the field was not lined up")

    def _spun(self, spin: Spun, due: Due | None) -> None:
        if due is None:
            self._announce(Leave("rematch"))
        elif not _takes_spin(due):
            self._refuse(Hint("mid-round"), "a spin in the middle of a round does not count")
        elif self._kept:
            pass
        elif due.needs_angle and self._fault(due):
            self._explain("a part has failed, so the arrows cannot be read")
        elif not spin.began_full:
            self._refuse(Hint("early-spin"), "the spin began with a coop off: it does not count")
        else:
            self._explain("a spin: it counts once the field is lined up with every coop on")
            self._kept, self._light_ran_on = spin, False

    def _fell_short(self, due: Due) -> None:
        if _takes_spin(due) and not self._kept and not self._fault(due):
            self._refuse(Hint("feeble"), "the field did not go far enough: not a spin")

    def _lifted(self, spots: tuple[int, ...], due: Due | None) -> None:
        spot = spots[0]
        if due and self._fault(due):
            self._refuse(Hint("not-now"), "a part is faulty: nothing is awarded")
        elif due and due.answers and not self._kept:
            self._play(Choose(self._offered(due)[0]))
        elif not due or due.action != "pick":
            self._refuse(Hint("not-now"), "no pick is due")
        elif self._coops_go_back(due):
            self._refuse(Hint("not-now"), "the coops of the last turn are not back yet")
        elif self._together:
            self._refuse(Hint("not-now"), "the coops that rose together are not back yet")
        elif len(spots) > 1:
            self._explain(f"spots {', '.join(map(str, spots))} rose together: none is a pick")
            self._together = frozenset(spots)
        elif spot in due.spots:
            self._explain(f"spot {spot} is seat {due.seat}'s pick")
            self._play(Pick(spot))
            if picture := dict(self.view.picked).get(spot):
                self.showing[spot] = picture
        elif due.seat in self.settings.computer_seats and spot not in dict(self.view.picked):
            self._refuse(Hint("not-mine"), f"the computer did not choose spot {spot}")
        else:
            self._refuse(Hint("taken"), f"spot {spot} has been picked already")

    def _offered(self, due: Due) -> tuple[str, ...]:
        first = self._offer % len(due.answers)
        return due.answers[first:] + due.answers[:first]

    def _play(self, move: Move) -> None:
        try:
            outcomes = self.match.play(move)
        except BadInputError as error:
            warn_once(str(error))
            self.timer.reset()
            self._announce(Leave("menu"))
            return
        self._begin_move()
        for news in (move, *outcomes):
            self._announce(news)

    def _begin_move(self) -> None:
        self._offer, self._covered_since_move = 0, False
        self._note_coops()
        self.timer.reset()

    def _refuse(self, hint: Hint, reason: str) -> None:
        self._explain(reason)
        self._announce(hint)


def _takes_spin(due: Due) -> bool:
    return due.action == "spin" or bool(due.answers)


def _holdings(view: View) -> Counter[tuple[int, str]]:
    return Counter((n, piece) for n, seat in enumerate(view.seats, 1) for piece in seat.holds)
