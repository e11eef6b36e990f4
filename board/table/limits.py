"""What the parents' limits allow just now. The loop watches the clocks, and tells the table."""

from msgspec.structs import replace

from board.table.events import InForce, Preferences
from wiring.profile import Profile


def loudest(profile: Profile, preferences: Preferences, in_force: InForce) -> int:
    most = min(profile.sound.max_volume, preferences.max_volume)
    return min(most, profile.limits.quiet_volume) if in_force.quiet else most


def limited(profile: Profile, preferences: Preferences, in_force: InForce) -> Preferences:
    """The preferences as they take effect. Those that were chosen come back when a limit ends."""
    volume = min(preferences.volume, loudest(profile, preferences, in_force))
    fox = "sound-only" if in_force.quiet else preferences.fox
    if (volume, fox) == (preferences.volume, preferences.fox):
        return preferences
    return replace(preferences, volume=volume, fox=fox)


def from_profile(profile: Profile) -> Preferences:
    return Preferences(
        volume=profile.sound.volume,
        language=profile.sound.language,
        play_minutes=profile.limits.play_minutes,
        quiet_hours=profile.limits.quiet_hours,
    )
