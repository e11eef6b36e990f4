"""chickens balance"""

from collections import Counter
from statistics import fmean, median
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from board.cli.options import board_option, json_option
from board.cli.settings import GameCommand, game_options, make_settings
from board.cli.signals import on_signals
from board.cli.terminal import write_json
from board.games.balance import GIVE_UP_AFTER_ROUNDS, Result, play_out
from board.games.chance import draw
from board.games.match import Match
from board.games.settings import Settings
from board.loop.backends import choose_board

BARS = 20
BAR_WIDTH = 40


@click.command("balance", cls=GameCommand)
@board_option
@game_options
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    default=2000,
    show_default=True,
    help="How many to play.",
)
@click.option(
    "--seconds-a-spin",
    type=click.IntRange(1, 600),
    default=25,
    show_default=True,
    help="How long a round takes.",
)
@json_option
def command(
    board_name: str | None, games: int, seconds_a_spin: int, as_json: bool, **options: Any
) -> None:
    """Play many games on the rules alone: length, foxes and wins by seat.

    Ctrl-C stops early, and reports on the games that have been played.
    """
    profile = choose_board(board_name).profile
    settings = make_settings({**options, "seed": options["seed"] or 0}, profile)
    Match(settings)
    results = _play(settings, games)
    if not (games := len(results)):
        raise click.Abort
    minutes = sorted(result.rounds * seconds_a_spin / 60 for result in results)
    wins = [0.0] * settings.players
    for result in results:
        for seat in result.winners:
            wins[seat - 1] += 1 / len(result.winners) / games
    report: dict[str, Any] = {
        "games": games,
        "median_minutes": round(median(minutes), 1),
        "nine_in_ten_minutes": round(minutes[len(minutes) * 9 // 10], 1),
        "foxes_a_game": round(fmean(result.foxes for result in results), 2),
        "wins_by_seat": [round(share, 4) for share in wins],
        "lost": sum(not (result.winners or result.given_up) for result in results),
        "given_up": sum(result.given_up for result in results),
        "games_by_spins": dict(sorted(Counter(result.rounds for result in results).items())),
    }
    if as_json:
        write_json(report)
    else:
        _draw_histogram(minutes)
        _summarise(report, seconds_a_spin)


def _play(settings: Settings, games: int) -> list[Result]:
    console, results = Console(stderr=True), []
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    with on_signals() as signalled, progress:
        task = progress.add_task("Playing", total=games)
        for number in range(games):
            results.append(play_out(settings.replace(seed=draw(settings.seed, "game", number))))
            progress.advance(task)
            if signalled():
                break
    return results


def _draw_histogram(minutes: list[float]) -> None:
    step = int(minutes[-1]) // BARS + 1
    bars = Counter(int(length) // step for length in minutes)
    click.echo("Minutes  Games")
    for bar in range(min(bars), max(bars) + 1):
        drawn = "#" * round(BAR_WIDTH * bars[bar] / max(bars.values()))
        click.echo(f"{bar * step:3}-{(bar + 1) * step:<3} {bars[bar]:6} {drawn}")


def _summarise(report: dict[str, Any], seconds_a_spin: int) -> None:
    shares = (f"{seat}: {share:.1%}" for seat, share in enumerate(report["wins_by_seat"], 1))
    click.echo(
        f"\nAt {seconds_a_spin} s a round, half the games end within {report['median_minutes']} "
        f"minutes, and nine in ten within {report['nine_in_ten_minutes']}.\n"
        f"Foxes a game: {report['foxes_a_game']}\nWins by seat: {'  '.join(shares)}"
    )
    if report["lost"]:
        click.echo(f"Lost by everybody: {report['lost'] / report['games']:.1%}")
    if report["given_up"]:
        click.echo(f"{report['given_up']} games were given up after {GIVE_UP_AFTER_ROUNDS} rounds.")
