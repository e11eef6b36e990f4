# The page's own words. To add a language, copy this file under its code and translate it.

## Around the board

grown-ups = Grown-ups
hold-to-open = Grown-ups: hold that button for a second to open it.
new-game = New game
undo = Undo
volume = Volume
signals = Signals
sound-on = Turn the sound on
no-sound = This browser could not play the farm's sounds, so it shows only the words. Try a newer browser.
not-answering = The farm is not answering. If it has been stopped, start it again: this page will find it.
captions = What the farm says
actions = Things to do
spin = Spin
coops-back = Coops back
nudge = Nudge
fox-down = Fox down
offers = Choices
play-again = Play again
another-game = Another game
answer-give = { $answer ->
    [red] Give the red chicken
    [blue] Give the blue chicken
    [yellow] Give the yellow chicken
    [green] Give the green chicken
   *[other] Give: { $answer }
}

## The board

board = The board
board-button = The board's button: tap or hold. A tap repeats, and a hold undoes.
farmer = Farmer
field-label = The field. { $words }
knob-label = The knob. { $words }
field-spin = Spin!
field-again = Again!
field-pick = Lift a coop
field-watch = Watch!
computer-spin = { $name } is spinning
computer-pick = { $name } is picking
spot = Spot { $spot }: Lift the coop
spot-open = Spot { $spot }: Put the coop back
spot-showing = Spot { $spot }: { $picture }. Put the coop back
spot-picked = Spot { $spot }: Already picked in this round
spot-retired = Spot { $spot }: Not in use
spot-found = Spot { $spot }: { $picture }. This pair has been found
spot-first = Spot { $spot }: { $picture }. Find its partner
fox-up = Push the fox down
fox-hidden = The fox is in his tree
picture-red = red chicken
picture-blue = blue chicken
picture-yellow = yellow chicken
picture-green = green chicken
picture-farmer = the Farmer
picture-egg = egg
picture-chick = chick
picture-fox = fox

## The seats and the shared card

players = The players
winner = Winner!
computer = Computer
holds-farmer = Holds the Farmer card
pile = Pile
pile-stack = { $colour ->
    [red] Red in the pile: { $left }
    [blue] Blue in the pile: { $left }
    [yellow] Yellow in the pile: { $left }
   *[green] Green in the pile: { $left }
}
uncle-ned = Uncle Ned
purse = Purse: { $amount }
purse-owes = Purse: owes { $amount }
top-card = { $kind ->
    [egg] Egg card: { $numbers }. { $left } left
    [chick] Chick card: { $numbers }. { $left } left
    [hen] Hen card: { $numbers }. { $left } left
   *[fox] Fox card: { $left } left
}
card-needed = { $name } had { $numbers }
top-number-wins = 15 always wins!
fox-card = The Fox card
found-so-far = Pairs found: { $found } of { $total }
fox-steps = { $steps ->
    [0] The fox is here!
    [one] One step away!
   *[other] { $steps } steps away
}

## Choosing a game

chooser-title = What shall we play?
carry-on = Carry on
game = Game
who-plays = Who is playing?
how-many = Players
person = Person
played-by = { $name } is played by
seat-rules = { $name }'s rules
seat-played-by = { $player ->
    [person] { $name }: playing
    [computer] { $name }: played by the computer
   *[nobody] { $name }: join in
}
not-now = Not now
lets-play = Let's play!

## Replays and signals

replay-timeline = Timeline
replay-earlier = Previous event
replay-later = Next event
replay-play = Play
replay-pause = Pause
replay-speed = Speed
replay-place = { $time } of { $length }
replay-diverged = This is the game as it was played. At { $time }, this release would have judged otherwise.
replay-damaged = Part of this journal is damaged, so some of the game is missing.
replay-go-there = Go there
signals-panel = Signals and reasons
signals-raw = Raw signals
signals-span = the last { $seconds } seconds
signals-chart = The level of each input line
signals-decisions = Decisions, newest first

## The grown-ups' settings

settings = Settings
settings-title = For grown-ups
settings-names = Names
name-of-seat = Player { $seat }
settings-sound = Voice
language = Language
loudest = Loudest allowed
settings-limits = Limits
play-minutes = Minutes of play before a break (0 is no limit)
time-up = Play time is over.
time-up-first = Play time is over. Give more time first.
time-left = { $minutes ->
    [one] One minute of play is left.
   *[other] { $minutes } minutes of play are left.
}
quiet-now = It is quiet time.
more-time = Give more time
more-time-given = The play time has started again.
quiet-hours = Quiet hours
quiet-from = From
quiet-until = Until
quiet-same = Choose two different times.
time-unknown = The board does not know the time, so quiet hours cannot begin.
paired = Paired browsers
this-browser = This one
unpair = Remove
unpair-one = Remove { $name }
unpair-question = Remove { $name }? It will need a new code to come back.
unpair-own-question = Remove this phone? You will need a new code to come back.
unpaired = { $name } has been removed.
rename-one = The name of { $name }
news-title = Newly paired
news-intro = A paired browser can undo moves and change the settings. Remove any that you do not know.
news-gone = { $when }. It has since been removed.
news-fine = OK
news-fine-one = OK: { $name }
no-name = A phone with no name
cancel = Cancel
save = Save
switch-off = Switch off
switch-off-question = Switch the board off? An unfinished game is kept. No phone can switch it on again.
switched-off = The board is switching off. Wait a little before you pull the plug.

## What came of a request

saved = Saved.
refused = That could not be done.
too-late = The game had moved on, so nothing was done.
not-sent = The farm is not answering. Try again when it is back.

## Looking after the board

checkups = Check the board
checkup-none = The board has not been tested yet.
checkup-selftest = Test every part
checkup-calibrate = Learn the wiring
checkup-under-way = Go to the board, and do as it says. This page comes back when it has finished.
checkup-report = Download a bug report

## Past games

history = Past games
history-wins = Wins
history-won = { $names } won
history-lost = Nobody won
history-unfinished = Unfinished
history-unreadable = Cannot be read
history-no-date = Date unknown
history-about = About { $date }
history-watch = Replay
history-no-replay = No replay
history-loading = One moment…
history-empty = No games have been played yet.
history-cannot-replay = That game cannot be replayed here. The terminal says why.
history-too-long = That game is too long for this page. Use chickens replay FILE --watch.
history-close = Close
history-back = Back to the game

## Recording a family's own voice

recorder = Your voice
recorder-intro = Record as few as you like, and the board says the rest. The names in Settings come first, and then the lines that are heard most. Each may last { $seconds } seconds, in a file of up to { $megabytes } MB.
recorder-game = The lines of
recorder-hear = Hear
recorder-record = Record
recorder-stop = Stop
recorder-upload = Upload
recorder-remove = Remove
recorder-yours = In your voice
recorder-animal = Say the animal instead of this name
recorder-speak = Speak now, then press Stop.
recorder-saving = Saving…
recorder-saved = Saved.
recorder-close = Close
recorder-too-large = That file is over { $megabytes } MB.
recorder-unusable = That recording cannot be used: { $cause }.
recorder-not-saved = The board cannot save it: { $cause }.
recorder-no-microphone = The microphone cannot be used. Allow it in the browser, or upload a file.
recorder-no-sound = The board cannot say this until you record it.
