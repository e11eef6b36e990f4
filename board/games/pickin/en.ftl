young-title = Young Chicks!
young-goal = Find four chickens to win!
older-title = Older Chicks!
older-goal = Find four different colours to win!

## A pick

pickin-chicken = { $colour ->
    [red] Red for { $seats }!
    [blue] Blue for { $seats }!
    [yellow] Yellow for { $seats }!
   *[green] Green for { $seats }!
}
    .other1 = { $colour ->
        [red] A red one for { $seats }!
        [blue] A blue one for { $seats }!
        [yellow] A yellow one for { $seats }!
       *[green] A green one for { $seats }!
    }
    .short = { $colour ->
        [red] Red, { $seats }!
        [blue] Blue, { $seats }!
        [yellow] Yellow, { $seats }!
       *[green] Green, { $seats }!
    }
pickin-farmer = Farmer for { $seats }!
    .other1 = The Farmer helps { $seats }!
    .short = Farmer, { $seats }!
pickin-pass-farmer = { $seats }, pass the Farmer card.
    .short = { $seats }, pass the Farmer.
pickin-had-one = { $colour ->
    [red] Red again!
    [blue] Blue again!
    [yellow] Yellow again!
   *[green] Green again!
}
pickin-none-left = { $colour ->
    [red] No reds left!
    [blue] No blues left!
    [yellow] No yellows left!
   *[green] No greens left!
}
pickin-win = { $colour ->
    [red] Red for { $seats }! The winner is { $seats }!
    [blue] Blue for { $seats }! The winner is { $seats }!
    [yellow] Yellow for { $seats }! The winner is { $seats }!
   *[green] Green for { $seats }! The winner is { $seats }!
}
    .short = { $colour ->
        [red] Red! { $seats } wins!
        [blue] Blue! { $seats } wins!
        [yellow] Yellow! { $seats } wins!
       *[green] Green! { $seats } wins!
    }
pickin-one-more = { $seats } needs just one more!

## The fox

pickin-fox = Here comes the fox!
    .other1 = Look out, the fox!
    .short = The fox!
pickin-give-back = { $colour ->
    [red] { $seats }, give back a red.
    [blue] { $seats }, give back a blue.
    [yellow] { $seats }, give back a yellow.
    [green] { $seats }, give back a green.
   *[farmer] { $seats }, give back the Farmer.
}
    .next = { $colour ->
        [red] { $seats }, a red.
        [blue] { $seats }, a blue.
        [yellow] { $seats }, a yellow.
        [green] { $seats }, a green.
       *[farmer] { $seats }, the Farmer.
    }
    .short = { $colour ->
        [red] { $seats }, red back.
        [blue] { $seats }, blue back.
        [yellow] { $seats }, yellow back.
        [green] { $seats }, green back.
       *[farmer] { $seats }, Farmer back.
    }
pickin-get-back = { $colour ->
    [red] { $seats }, take a red again.
    [blue] { $seats }, take a blue again.
    [yellow] { $seats }, take a yellow again.
    [green] { $seats }, take a green again.
   *[farmer] { $seats }, take the Farmer again.
}
pickin-safe = The Farmer kept { $seats } safe!
pickin-hungry = He goes home hungry!
pickin-offer = { $colour ->
    [red] { $seats }, shall the fox have your red chicken?
    [blue] { $seats }, shall the fox have your blue chicken?
    [yellow] { $seats }, shall the fox have your yellow chicken?
   *[green] { $seats }, shall the fox have your green chicken?
}
pickin-how-to-give = Lift any coop for yes. Tap the button for no.

## How things stand

pickin-holds = { $chickens ->
    [0] { $seats } has no chickens.
    [1] { $seats } has one chicken.
    [2] { $seats } has two chickens.
    [3] { $seats } has three chickens.
   *[4] { $seats } has four chickens.
}
pickin-colour = { $colour ->
    [red] Red.
    [blue] Blue.
    [yellow] Yellow.
   *[green] Green.
}
pickin-holds-farmer = { $seats } has the Farmer card.

## The first round

pickin-teach-hidden = A picture hides under every coop.
pickin-teach-pile = { $seats }, take your chicken from the pile.
pickin-teach-remember = The pictures never move. Remember where they are!
pickin-teach-farmer = { $seats }, take the Farmer card. It keeps the fox away.
pickin-teach-fox = Watch out! The fox likes to steal chickens.
pickin-teach-colours = You need one of each colour.

## Options

pickin-option-memory = The computer's memory. Hold to change it.
pickin-changed-memory = { $value ->
    [5] The computer is forgetful.
    [100] The computer never forgets.
   *[30] The computer is clever.
}
pickin-option-fox_takes = Which chicken the fox takes. Hold to change it.
pickin-changed-fox_takes = { $value ->
    [chosen] You choose which chicken the fox takes.
   *[newest] The fox takes your newest chicken.
}
