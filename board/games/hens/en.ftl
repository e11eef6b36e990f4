hens-title = Hens and Chickens!
hens-goal = The fullest purse wins!
hens-dealt = The cards are dealt.

## A turn

hens-spin = { $seats }, spin for { $numbers }!
    .short = { $seats }, for { $numbers }!
hens-number = That makes { $number }.
    .other1 = On to { $number }.
    .short = { $number }!
hens-take = { $seats }, take five!
    .other1 = Five for { $seats }!
    .behind = Five, { $seats }!
hens-pay = { $counters ->
    [0] { $seats }, pay nothing.
    [1] { $seats }, pay one.
   *[2] { $seats }, pay two.
}
    .behind = { $counters ->
        [0] { $seats }, pay nothing.
        [1] { $seats }, pay one.
       *[2] { $seats }, pay!
    }
hens-fox = The Fox card! Five for { $seats }!
    .short = Five for { $seats }!
hens-others-pay = Everyone else, pay two.
    .short = The rest pay two.

## How things stand

hens-running-number = The number is { $number }.
hens-purse = { $seats } has { $counters }.

## The first round

hens-teach-card = Those are your card's numbers. Land on one to win five!
hens-teach-sum = We added on the two arrows: { $arrows }.
hens-teach-bank = Uncle Ned is the bank. He keeps the counters.
hens-teach-wrap = After fifteen, we count from one again.

## Options

hens-option-cards = The length of the deal. Hold to change it.
hens-changed-cards = { $value ->
    [0] A full deal.
   *[4] A short deal, with four cards each.
}
