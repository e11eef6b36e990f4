# The pairing page. An unpaired browser sees these words, and no others.

title = Pair with the board
intro = This page is for the grown-ups of the house. Stand where you can hear the board.
whose = Whose phone is this?
whose-example = Mum's phone
ask = Say a code
ask-again = Say it again
code = Type the code that the board says
pair = Pair
when-quiet = The board says the code when the game is quiet. If you do not hear it, ask the players to pause.
not-answering = The board is not answering.

no-code = That code has run out. Ask for a new one.
not-a-code = The code has { $digits } digits.
wrong-code = { $left ->
    [one] That is not the code. You have one more try.
   *[other] That is not the code. You have { $left } more tries.
}
no-guesses-left = That was the last try. Ask for a new code.
too-many-codes = { $minutes ->
    [one] Too many codes have gone unused. Wait a minute, or restart the board.
   *[other] Too many codes have gone unused. Wait { $minutes } minutes, or restart the board.
}
too-many-pairings = The board already has { $most } pairings. Remove one first.
bad-name = Use up to { $longest } ordinary characters for the name.
cannot-save = The board cannot save the pairing. Its card may be full.
