### What the board says to whoever is building it.

## Answering

build-hello = Hello! I am new here. I need a grown-up, to show me how I was built.
build-press = Press the button.
build-press-again = Press it once more.
build-how-to-answer = Tap the button for yes. Hold it down for no.
build-then-tap = Then tap the button.
build-tap-if-done = If you have done that, tap the button.
build-answer-by-key = Answer on the keyboard.
build-then-enter = Then press Enter.
build-loud-enough = Am I loud enough?
build-heard = Can you hear me speaking?

## The steps

build-will-calibrate = Now I will learn my wiring.
build-will-test = Now I will test each of my parts.
build-coops-off = Take every coop off.
build-all-white = Are all the lights white?
build-all-red = Are all the lights red?
build-all-green = Are all the lights green?
build-in-order = Does one light run clockwise around the spots, then the rim, then the seats?
build-coops-on = Put all the coops on.
build-go-home = Turn the home mark to spot one.
build-whole-turn = Turn the field slowly with the arrows, one whole turn.
build-turn-back = Turn it slowly back the other way, one whole turn.
build-lift = Lift the coop from spot { $spot }.
build-put-back = Put the coop back.
build-turn-knob = Turn the knob slowly clockwise, one whole turn.
build-latch = Press the fox down until he latches.
build-warning = The fox is about to jump. Keep hands and faces clear.
build-ready = Are you ready?
build-jumped = Did the fox jump?
build-unlatch = Let the fox up by hand.
build-stop-by-stop = Turn it one stop with the arrows, and so on round, until the mark is home.
build-rim-lit = Is the whole rim lit?
build-lift-lit = Lift the lit coop, and keep it off.
build-cover-lit = Put a coop on the lit spot.
build-next = And the next.
build-runs-with-arrows = Does the light run with the arrows?
build-printed = Are there pictures printed on the spots?
build-cover-red = Put a coop on every red chicken.
build-cover-blue = Put a coop on every blue chicken.
build-cover-yellow = Put a coop on every yellow chicken.
build-cover-green = Put a coop on every green chicken.

## The verdict

build-learnt = I have learnt your board.
build-not-learnt = I could not learn your board. The test may show why.
build-passed = Everything works.
build-failed = Something needs mending.
build-more-faults = There is more. Mend these first, and test me again.
build-unfinished = Some parts were not tested.
build-hear-again = Tap the button to play, or hold it to hear that again.

# Each fault is one of these, and then its cure.
build-part = { $part ->
    [button] It is the button.
    [speaker] It is the speaker.
    [leds] It is the lights.
    [reed] It is the switch at spot { $spot }.
    [coop] It is the coop that is at home on spot { $spot }.
    [reeds] It is the switches under the coops.
    [knob] It is the knob.
    [encoder] It is the sensor that feels the field turning.
    [index] It is the sensor for the home mark.
    [fox] It is the fox.
   *[host] It is the computer.
}
build-cure = { $cure ->
    [dead] I feel nothing from it. Check its wires, and then replace it.
    [unpressed] Nobody pressed it. If you did, check its wires.
    [loose] It changes by itself. Look for a loose wire.
    [stuck] It is stuck on. Free it, or look for two wires that touch.
    [worn] It bounces too much. Replace it.
    [touching] Two of their wires touch. Part them.
    [calibrate] The wiring is not what I expect. Choose learn the wiring, in the options.
    [closer] Move it closer to the magnets.
    [lobes] It closes between the stops too. Move it a little further from the magnets.
    [magnet] Its magnet is weak or missing. If it fell out, find it. A swallowed magnet can kill.
    [slips] It loses count. Tighten it, and check its wires.
    [jammed] He did not jump. If you heard a click, free his latch. If not, check the wires of his coil.
    [slow] He jumps too slowly. See what rubs.
    [dark] Check the wires just before the first light that is wrong.
    [silent] Plug it in, and turn it up in the options.
    [power] Its power is too weak. Use a stronger supply, with a short, thick cable.
    [overlay] Its card is locked, so I forget everything. Switch off the overlay file system.
   *[install] It is not set up for this board. Run the installer again.
}
