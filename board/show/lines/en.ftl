# What every game shares. docs/voices.md explains how a line is written.

## Seats

seat-1 = Cow
seat-2 = Pig
seat-3 = Sheep
seat-4 = Duck
seat-5 = Horse
seat-6 = Dog
seat-7 = Cat
seat-8 = Goat
seat-9 = Mouse
seat-10 = Owl
seat-11 = Frog
seat-12 = Donkey
list-last = { $first } and { $rest }
list-more = { $first }, { $rest }

## Any game

# Recorded whole for $seats 1+2 1+2+3 1+2+3+4
players = Let's play, { $seats }!
computer = I will play for { $seats }.
welcome-back = Welcome back!
# Recorded whole for $seats 1-4
spin = { $seats }, spin!
    .other1 = { $spinner ->
        [knob] { $seats }, turn the knob!
       *[field] { $seats }, give it a spin!
    }
    .other2 = { $seats }, time to spin!
# Recorded whole for $seats 1-4
pick = { $seats }, lift a coop!
    .other1 = { $seats }, your turn!
    .other2 = Over to you, { $seats }!
    .short = { $seats }, go!
# Recorded whole for $seats 2
spin-for-computer = Please spin for { $seats }.
# Recorded whole for $seats 2
pick-for-computer = Lift the blinking coop, for { $seats }.
    .short = Lift for { $seats }.
# Recorded whole for $seats 1-4
win = { $count ->
    [one] The winner is { $seats }!
   *[other] The winners are { $seats }!
}
    .short = { $count ->
        [one] { $seats } wins!
       *[other] { $seats } win!
    }
lose = Never mind. Better luck next time!
hooray = Hooray! Well played, everyone!
    .other1 = What a game! Give yourselves a clap!
    .other2 = Hooray! Flap your wings, everyone!
    .other3 = Well done! Can you cluck like a hen?
    .other4 = Three cheers for the whole farm!
    .other5 = Hooray! The hens are dancing!
    .other6 = Well played! Now take a bow!
    .other7 = What fun! Can you crow like a rooster?
    .other8 = Hooray! Stamp your feet, everyone!
    .other9 = Well done! The Farmer is proud of you all!
    .other10 = Hooray! Everybody wiggle your tail!
undone = Let's take that back.
    .short = Undo!
well-remembered = Well remembered!
    .other1 = Good memory!
    .other2 = You knew it!
teach-spin = { $spinner ->
    [knob] To spin, turn the knob round and round.
   *[field] Give it a big push, and let go.
}

## What the table is waiting for

prompt-nudge = { $spinner ->
    [knob] Nearly! Turn the knob until it clicks.
   *[field] Nearly! Give the field a little push.
}
prompt-coops = { $gaps ->
    [one] Put the coop back.
   *[other] Put the coops back.
}
prompt-coops-again = { $lights ->
    [none] Put a coop on every empty spot.
   *[fitted] Put a coop by each blinking light.
}
prompt-spin-if-stuck = If that does not work, spin, and I will check.
prompt-play-without = To play on without it, hold the button.
prompt-together = One at a time! Put both back, then lift one.
prompt-rematch = Spin to play again, or tap the button for another game.
prompt-resume = We have a game to finish. Spin to carry on, or tap the button for a new game.
prompt-menu = Tap the button for another game. Lift a coop to join in.
prompt-menu-joined = Put it back. Who else is playing? Spin to start!

## When the game is played on the page

screen-menu = Tap a picture to choose a game. Tap an animal to join in.
screen-menu-joined = Tap the green arrow to start!
screen-who-else = Who else is playing? Tap again for the computer.
screen-resume = We have a game to finish. Tap the green arrow to carry on, or tap a picture for a new game.
screen-rematch = Tap the green arrow to play again, or the barn for another game.
screen-computer-spin = { $seats } is spinning.
screen-computer-pick = { $seats } is picking.

## Hints

hint-feeble = { $spinner ->
    [knob] Good try! Keep turning the knob!
   *[field] Good try! A bigger spin!
}
hint-backwards = { $spinner ->
    [knob] Next time, turn the knob the other way.
   *[field] Next time, spin the way the arrows point.
}
hint-early-spin = Coops on first, then spin.
hint-mid-round = No spinning yet!
hint-no-angle = I missed that. Spin all the way round.
hint-taken = That one is taken. Try another.
hint-not-mine = Not that one. Put it back.
hint-unseen-lift = If you lifted a coop, put it back and try again.
hint-table-full = The farm is full.
hint-fox-up = Push the fox back down.
hint-nothing-to-undo = There is nothing to take back.
hint-call-a-grown-up = That is not working. Please ask a grown-up to help.
hint-press-down = A coop is sitting up. Press them all down.
hint-holding-to-play-on = Let go to play on.
hint-playing-on = We will play without it. Keep looking for the magnet.
hint-hello = Hello! Welcome to the farm.

## The menu and the options

# Recorded whole for $seats 1-4
joined = You are { $seats }!
joined-rules = { $seats }, your game is:
doze = The farm is having a nap. Tap the button to wake it.
goodbye = Good night, chickens! Wait a little before you pull the plug.
option-volume = Volume. Hold the button to change it, or tap for more.
changed-volume = This is how loud I am.
option-fox = The fox's jump. Hold to change it.
changed-fox = { $value ->
    [sound-only] The fox will stay in his tree, and only make a noise.
   *[jumps] The fox will jump.
}
option-new-game = A new game. Hold to start one.
option-selftest = Test the board. Hold to start.
option-calibrate = Learn the wiring. Hold to start.
option-shut-down = Shut down. Hold to switch off.
prompt-rest = That was fun! The chickens need a rest now. Come back later!
how-to-leave = To leave, hold your coop up and tap the button.
left = Goodbye, { $seats }!
hint-seats-moved = Lift your coop to hear who you are now.
hint-holding = Let go to undo.
hint-keep-holding = Keep holding.
hint-wait-then-hold = Let go, wait, then hold.
hint-options-closed = The options are closed.
hint-late-hold = Hold longer for the options, or tap to play on.
hint-quietest = That is my quietest. The next is louder.
hint-last-game = This is our last game for now.
hint-quiet-hours = It is quiet time now.
hint-time-unknown = I do not know the time. I need a network, or a paired phone.
sum = Here is a sum for a grown-up. { $number }, take away, { $less }.
prompt-sum = Tap the button that many times, then wait.
hint-wrong-sum = That is not the answer.
option-more_time = More play time. Hold to allow it.
changed-more_time = We can play some more!
option-language = Language. Hold to change it.
changed-language = I will speak English.
option-teach = Teaching. Hold to have the games explained again.
changed-teach = I will explain as we play.
changed-max_volume = My volume has a new limit.
option-play_minutes = Play time. Hold to change it.
changed-play_minutes = { $value ->
    [0] There is no time limit.
    [15] We can play for a quarter of an hour.
    [30] We can play for half an hour.
    [45] We can play for three quarters of an hour.
    [60] We can play for an hour.
    [90] We can play for an hour and a half.
   *[other] The play time is set.
}
option-quiet_hours = Quiet hours. Hold to change them.
changed-quiet_hours = { $value ->
    [off] There are no quiet hours.
    [seven] I will be quiet from seven at night.
    [eight] I will be quiet from eight at night.
    [nine] I will be quiet from nine at night.
   *[other] The quiet hours are set.
}

## Pairing a phone

phone-code = A phone wants to pair. The code is { $code }.
phone-paired = The phone is paired.

## Faults

call-a-grown-up = Please call a grown-up.
game-is-safe = Your game is safe.
fault-dead-spot = I cannot feel the coop at spot { $spot }.
fault-noisy-spot = The switch is rattling at spot { $spot }.
spot-retired = We will play on without it. { $lights ->
    [none] Leave that coop alone.
   *[fitted] Leave the coop by the pink light alone.
}
doubt = { $move ->
    [spin] I may have got a spin wrong, for { $seats }.
    [choice] I may have got an answer wrong, for { $seats }.
   *[pick] I may have got a pick wrong, for { $seats }.
} To take it back, hold the button.
cannot-save = I cannot save your settings. They will be lost when I am switched off.
forgets = My card is locked. I will forget every game and setting when I am switched off.
cannot-record = I cannot save this game. It will be lost when I am switched off.
fault-encoder = { $spinner ->
    [knob] I cannot feel the knob turning.
   *[field] I cannot feel the field turning.
}
fault-index = I cannot see the home mark.
fault-no-magnet = Stop! A coop is lost, or has lost its magnet. Find the magnet before you play on.
fault-link = I have lost the board. Please check its cable.
fault-button = The button is not working.
fault-fox = The switch in the fox's tree is not working.
fault-side-lobes = A switch is too close to the magnets.

## Why the service cannot go on

service-bad-profile = I cannot read my settings file. It may have a mistake in it.
service-bad-options = I cannot start the game that I was asked for.
service-no-pico = I cannot find the board. Please plug in its cable, and I will wait.
service-bad-pico = The board is plugged in, but I cannot talk to it. It may need its firmware.
service-in-use = Another program is using the board.
service-bad-pins = I cannot use my lights or my switches. Please run the installer again.
service-crash = Something has gone wrong in my program. I will start again.
service-still-on = I cannot switch myself off.
