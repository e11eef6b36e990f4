"""From gestures to moves: what counts, what does not, and what to ask for next."""

from collections import Counter

from board.games.chance import draw
from board.games.checks import Step
from board.games.events import Prompt, ShownAgain, Undone
from board.games.match import Match
from board.games.moves import Choose, Due, Move, Pick, Spin, TimeUp, Undo
from board.games.settings import Settings
from board.games.view import View
from board.sensing.gestures import (
    NEVER,
    Covered,
    Doubted,
    Explain,
    FellShort,
    Gesture,
    Lifted,
    Moved,
    Pressed,
    Snapshot,
    Spots,
    Spun,
    Stopped,
)
from board.table.coops import Coops, takes_spin
from board.table.doubts import Doubts, Made
from board.table.events import Announce, Hint, Leave
from board.table.missing import Missing
from board.table.running_light import RunningLight
from board.table.turn_timer import TurnTimer
from hal.board import SECOND
from wiring.files.errors import BadInputError, warn_once
from wiring.parts import SPOTS

MOST_QUESTIONS = 100  # that one spin answers, since a plug-in could ask for ever
# If one coop has been asked for this long, a spin in its place suggests that it cannot be lifted.
TIME_TO_TRY = 8 * SECOND


class Referee:
    """Call `see` before anything else, whenever time has passed or the board has changed."""

    def __init__(
        self,
        match: Match,
        now: int,
        board: Snapshot,
        missing: Missing,
        announce: Announce,
        explain: Explain,
        has_knob: bool,
    ) -> None:
        self.match = match
        self.timer, self.light = TurnTimer(), RunningLight()
        self._now, self._board, self._missing = now, board, missing
        self._announce, self._explain, self._has_knob = announce, explain, has_knob
        self._doubts = Doubts(len(match.moves), has_knob)
        self._kept: Spun | None = None  # a spin that will count once the field is in order
        self._cancelled_at = -NEVER  # no spin that had begun by then counts
        self._coops = Coops(board, missing)
        self._told_of_arrows = self._told_to_press = False
        self.showing = {spot: each for spot, each in self._in_hand.items() if spot in board.gaps}
        self._begin_move()

    @property
    def settings(self) -> Settings:
        return self.match.settings

    @property
    def view(self) -> View:
        return (self._step or self.match).view

    @property
    def due(self) -> Due | None:
        return (self._step or self.match).due

    @property
    def prompt(self) -> Prompt:
        due, board = self.due, self._board
        if due is None:
            return Prompt("rematch")
        if wait := self._wait(due):
            return wait
        if board.turning or self._more_pushes_may_come(due):
            return Prompt("wait", due.seat)
        if board.needs_a_nudge:
            return Prompt("nudge", due.seat, tuple(range(1, SPOTS + 1)) if board.bare else ())
        if self._missing.lost:
            return Prompt("no-magnet", spots=tuple(sorted(self._missing.lost)))
        if due.answers and not self._kept:
            return Prompt(due.action, due.seat, answers=self._offered(due))
        if coops := self._coops.prompt(due):
            return coops
        if due.action != "pick":
            return Prompt("wait" if self._kept else due.action, due.seat)
        return Prompt("pick", due.seat, due.spots if len(due.spots) == 1 else ())

    def see(self, now: int, board: Snapshot) -> None:
        if "encoder" in self._board.faults and (due := self.due) and due.answers:
            # Players spin to test a faulty encoder, and that spin must not answer the question.
            self._cancelled_at = now
        self._now, self._board = now, board
        self._coops.see(board)

    def on_gesture(self, gesture: Gesture) -> None:
        due = self.due
        match gesture:
            case Moved():
                self.showing.clear()
                self._finish_light()
            case Stopped():
                self._stopped(gesture, due)
            case Spun():
                self._spun(gesture, due)
            case FellShort(began) if due and began > self._move_began:
                self._fell_short(due)
            case Lifted():
                self._lifted(gesture, due)
            case Covered(spot):
                self.showing.pop(spot, None)
            case Doubted(part, since):
                self._doubt(part, since)
                if part.startswith("reed") and due and due.action == "pick":
                    self._doubts.reed_failed(part, self._now)
            case Pressed():
                self._pressed(gesture, due)
        self._coops.note_those_back()
        # After a stop or a doubt, wait for the next gesture, since that may be a new spin.
        if not isinstance(gesture, Stopped | Doubted):
            self._count_kept_spin()

    def step_light(self) -> None:
        self.light.step(self._now)
        if not self.light.running:
            self._count_spin(self.light.ends_at)

    def choose(self, answer: str) -> None:
        if (due := self.due) and answer in due.answers:
            self._play(Choose(answer))

    def time_up(self) -> None:
        self._play(TimeUp())

    def undo(self) -> None:
        """Go back to before the move in doubt, or else cancel a spin, or else a person's last move.

        The computer's moves since then go too: by themselves, they would only be made again.
        """
        by_people = [
            number
            for number, due in enumerate(self.match.answered)
            if due.action != "watch" and due.seat not in self.settings.computer_seats
        ]
        spinning = self._kept or (self._board.turning and "encoder" not in self._board.faults)
        self._kept, self._cancelled_at, doubted = None, self._now, self._doubts.first
        self.light.finish()
        if doubted is not None:
            self._take_back(to=doubted)
        elif spinning:
            self._refuse(Hint("spin-cancelled"), "an undo cancels a spin that has not counted")
        elif by_people:
            self._take_back(to=by_people[-1])
        else:
            self._announce(Hint("nothing-to-undo"))

    @property
    def _step(self) -> Step | None:
        """The game on the spots that work, or None if it must wait for them."""
        try:
            return self.match.without(self._coops.retired)
        except BadInputError as error:
            warn_once(str(error))
            return None

    @property
    def _in_hand(self) -> dict[int, str]:
        """The spot and picture just picked, if the same player is to pick again to go with it."""
        due, moves = self.due, self.match.moves
        if not (due and moves and due.action == "pick") or due.coops_on:
            return {}
        if not isinstance(last := moves[-1], Pick) or self.match.answered[-1].seat != due.seat:
            return {}
        return {spot: picture for spot, picture in self.view.picked if spot == last.spot}

    def _take_back(self, to: int) -> None:
        """Leaves this many moves, or fewer if no player would then have one to make."""
        match, before = self.match, self.match.view
        while True:
            move = match.undo()
            self._doubts.undone()
            self._announce(Undo())
            if (due := match.due) and due.action != "watch" and len(match.moves) <= to:
                break
        uncovered = self.showing.keys() | (self._in_hand.keys() & self._board.gaps)
        self.showing = {spot: picture for spot, picture in self.view.picked if spot in uncovered}
        self._begin_move()
        self._announce(undone(move, due.seat, before, match.view))

    def _wait(self, due: Due) -> Prompt | None:
        """The wait for a failed part, if this game cannot do without it."""
        board = self._board
        if "encoder" in board.faults and (takes_spin(due) or not self._has_knob):
            return Prompt("encoder")
        if due.needs_angle and "index" in board.faults and not board.home_mark:
            return Prompt("index")
        if not self._step:
            retired = self._coops.retired
            unfitted = {spot for spot in board.failed_spots if f"reed{spot}" not in board.faults}
            return Prompt("dead-spot", spots=tuple(sorted(retired - unfitted or retired)))
        return None

    def _more_pushes_may_come(self, due: Due) -> bool:
        board = self._board
        pushing = board.pushing_since is not None and board.pushing_since > self._move_began
        if not takes_spin(due):
            return pushing and not board.lined_up
        return pushing or (due.needs_angle and board.more_may_follow)

    def _pressed(self, press: Pressed, due: Due | None) -> None:
        playing_on = bool(due and self._missing.lost)
        if press.kind == "tap" and due and due.answers:
            self._offer += 1
        elif press.mashed:
            pass
        elif press.kind == "tap" and due is None:
            self._announce(Leave("menu"))
        elif press.kind == "holding":
            self._announce(Hint("holding-to-play-on" if playing_on else "holding"))
        elif press.kind == "hold" and playing_on:
            self._missing.play_without_lost()
            self._announce(Hint("playing-on"))
        elif press.kind == "hold":
            self.undo()

    def _doubt(self, part: str, since: int) -> None:
        if doubt := self._doubts.raise_for(part, since, self._now):
            self._announce(doubt)

    def _stopped(self, stop: Stopped, due: Due | None) -> None:
        pick_is_due = bool(due and due.action == "pick")
        self._coops.follow_field(stop, pick_is_due)
        if pick_is_due and stop.more_gaps:
            self._refuse(Hint("unseen-lift"), "a coop left while the field was not lined up")
        if self._board.sitting_high and not self._told_to_press:
            self._refuse(Hint("press-down"), "a coop's passes were narrow: it is sitting high")
        self._told_to_press = bool(self._board.sitting_high)

    def _spun(self, spin: Spun, due: Due | None) -> None:
        began_full = spin.coops_off <= len(self._board.gaps & self._coops.retired)
        for spot in self._missing.spun_instead(self._awaited(due), self._board.gaps):
            self._doubt(f"reed{spot}", self._missing.changed_at.get(spot, 0))
        if spin.began <= self._cancelled_at:
            self._explain("that spin was cancelled")
        elif due is None and self._doubts.raised_at >= spin.began:
            self._explain("that spin has put the game's end in doubt, so it starts no other")
        elif due is None and (began_full or not self._has_knob):
            self._announce(Leave("rematch"))
        elif due and not takes_spin(due):
            self._refuse(Hint("mid-round"), "a spin in the middle of a round does not count")
        elif self._kept:
            pass
        elif due and due.needs_angle and self._wait(due):
            self._explain("a part has failed, so the arrows cannot be read")
        elif not began_full:
            self._refuse(Hint("early-spin"), "the spin began with a coop off: it does not count")
        else:
            self._explain("a spin: it counts once the field is lined up with every coop on")
            self._kept = spin

    def _awaited(self, due: Due | None) -> Spots:
        """The spots that play cannot go on without: coops to put back, or the only one to lift."""
        if due is None or self._coops.must_all_go_back(due):
            return self._coops.gaps
        if self._coops.together:
            return self._coops.together & self._coops.gaps
        has_tried = self._now > self._move_began + TIME_TO_TRY
        return frozenset(due.spots if len(due.spots) == 1 and has_tried else ())

    def _count_kept_spin(self) -> None:
        due, board = self.due, self._board
        in_order = board.lined_up and not (board.turning or board.unsure or self._coops.gaps)
        if not (self._kept and due and in_order) or self.light.running or self._wait(due):
            return
        if due.needs_angle and board.more_may_follow:
            return
        if due.needs_angle and self._has_knob:
            luck = draw(self.settings.seed, "running light", len(self.match.moves))
            self._explain(f"the light runs on for {SPOTS + luck % SPOTS} stops")
            self.light.run_on(self._now, SPOTS + luck % SPOTS, board)
        else:
            self._count_spin(board.home_mark)

    def _finish_light(self) -> None:
        """The next player has moved the knob, so end the light's run and count the spin now."""
        if self.light.running:
            self.light.finish()
            self._count_spin(self.light.ends_at)

    def _count_spin(self, home_mark: int | None) -> None:
        kept, self._kept = self._kept, None
        # Nobody waits on a child who will not choose: a spin accepts what is on offer.
        for _ in range(MOST_QUESTIONS):
            if not (due := self.due) or not due.answers:
                break
            if not self._play(Choose(self._offered(due)[0])):
                return
        if not kept or not due or due.action != "spin":
            return
        if not due.allows(Spin(home_mark)):
            self._refuse(Hint("no-angle"), "the angle is not known, and so neither are the arrows")
            return
        self._play(Spin(home_mark))
        if kept.degrees < 0 and not self._told_of_arrows and self.due:
            self._told_of_arrows = True
            self._announce(Hint("backwards"))

    def _fell_short(self, due: Due) -> None:
        if takes_spin(due) and not self._kept and not self._wait(due):
            self._refuse(Hint("feeble"), "the field did not go far enough: not a spin")

    def _lifted(self, lift: Lifted, due: Due | None) -> None:
        spots = lift.spots
        spot = spots[0]
        if due and self._wait(due):
            self._refuse(Hint("not-now"), "a part is faulty: nothing is awarded")
        elif not lift.sure:
            self._refuse(Hint("press-down"), "a coop is sitting high, so this may be only a lean")
            self._coops.refuse(spots)
        elif due and due.answers and not self._kept:
            self._play(Choose(self._offered(due)[0]), lifted=spot)
        elif not due or due.action != "pick":
            self._refuse(Hint("not-now"), "no pick is due")
        elif self._coops.must_all_go_back(due):
            self._refuse(Hint("not-now"), "the coops of the last turn are not back yet")
        elif self._coops.together:
            self._refuse(Hint("not-now"), "the coops that rose together are not back yet")
        elif len(spots) > 1:
            self._explain(f"spots {', '.join(map(str, spots))} rose together: none is a pick")
            self._coops.refuse(spots)
        elif spot in due.spots:
            self._explain(f"spot {spot} is seat {due.seat}'s pick")
            self._play(Pick(spot, tuple(sorted(self._coops.retired))), lifted=spot)
            if picture := dict(self.view.picked).get(spot):
                self.showing[spot] = picture
        elif picture := self._in_hand.get(spot):
            self._explain(f"spot {spot} is this turn's own pick, so it is shown again")
            self.showing[spot] = picture
            self._announce(ShownAgain(due.seat, spot, picture))
        elif due.seat in self.settings.computer_seats and spot not in dict(self.view.picked):
            self._refuse(Hint("not-mine"), f"the computer did not choose spot {spot}")
        else:
            self._refuse(Hint("taken"), f"spot {spot} has been picked already")

    def _offered(self, due: Due) -> tuple[str, ...]:
        first = self._offer % len(due.answers)
        return due.answers[first:] + due.answers[:first]

    def _play(self, move: Move, lifted: int | None = None) -> bool:
        """Returns false if the game's own code has failed, which ends it."""
        due = self.match.due
        assert due
        try:
            outcomes = self.match.play(move)
        except BadInputError as error:
            warn_once(str(error))
            self.timer.reset()
            self._announce(Leave("menu"))
            return False
        doubt = self._doubts.played(Made(move, due.seat, self._now, lifted, due.needs_angle))
        self._begin_move()
        for news in (move, *outcomes):
            self._announce(news)
        if doubt:
            self._announce(doubt)
        return True

    def _begin_move(self) -> None:
        self._move_began = self._now
        self._offer = 0  # which of a question's answers is on offer
        self._coops.begin_move()
        self.timer.reset()

    def _refuse(self, hint: Hint, reason: str) -> None:
        self._explain(reason)
        self._announce(hint)


def undone(move: Move, seat: int, before: View, after: View) -> Undone:
    had, has = (
        Counter((n, piece) for n, each in enumerate(view.seats, 1) for piece in each.holds)
        for view in (before, after)
    )
    return Undone(move, seat, tuple(had - has), tuple(has - had), after)
