young-title = Young Chicks!
young-goal = Find four chickens to win!
older-title = Older Chicks!
older-goal = Find four different colours to win!

## A pick

# Recorded whole for $seats 1-4
pickin-chicken = { $colour ->
    [red] { $seats }, take a red!
    [blue] { $seats }, take a blue!
    [yellow] { $seats }, take a yellow!
   *[green] { $seats }, take a green!
}
    .other1 = { $colour ->
        [red] Red for { $seats }!
        [blue] Blue for { $seats }!
        [yellow] Yellow for { $seats }!
       *[green] Green for { $seats }!
    }
pickin-first-chicken = { $colour ->
    [red] { $seats }, take a red chicken from the pile!
    [blue] { $seats }, take a blue chicken from the pile!
    [yellow] { $seats }, take a yellow chicken from the pile!
   *[green] { $seats }, take a green chicken from the pile!
}
    .short = { $colour ->
        [red] { $seats }, take a red!
        [blue] { $seats }, take a blue!
        [yellow] { $seats }, take a yellow!
       *[green] { $seats }, take a green!
    }
# Recorded whole for $seats 1-4
pickin-farmer = { $seats }, take the Farmer card!
    .short = Farmer for { $seats }!
# Recorded whole for $seats 1-4
pickin-keep-farmer = { $seats }, keep the Farmer!
# Recorded whole for $seats 1-4 and $other 1-4
pickin-pass-farmer = { $seats }, take the Farmer from { $other }!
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
pickin-one-more = Just one more!
    .other1 = One to go!
    .other2 = Nearly there!
pickin-comeback = You're catching up!
    .other1 = What a comeback!

## The fox

pickin-fox = Here comes the fox!
    .other1 = “Surprise! It's me, the fox!”
    .other2 = Look out, the fox!
    .other3 = “Here comes Mister Fox!”
    .other4 = Oh no, the fox is awake!
    .other5 = “Make way for the fox!”
    .other6 = Who is in the tree? The fox!
    .short = The fox!
# Recorded whole for $seats 1-4
pickin-give-back = { $colour ->
    [red] { $seats }, give back a red.
    [blue] { $seats }, give back a blue.
    [yellow] { $seats }, give back a yellow.
    [green] { $seats }, give back a green.
   *[farmer] { $seats }, give back the Farmer.
}
pickin-get-back = { $colour ->
    [red] { $seats }, take a red again.
    [blue] { $seats }, take a blue again.
    [yellow] { $seats }, take a yellow again.
    [green] { $seats }, take a green again.
   *[farmer] { $seats }, take the Farmer again.
}
# Recorded whole for $seats 1-4
pickin-safe = The Farmer kept { $seats } safe! Now give back the Farmer.
    .short = { $seats } is safe! Give back the Farmer.
pickin-fed = “Thank you very much!”
    .other1 = “These chickens can come to my party!”
    .other2 = “I only want to borrow them!”
    .other3 = “What lovely feathers!”
    .other4 = “You can't catch me!”
    .other5 = “Oh, those feathers tickle my nose!”
    .other6 = “I am such a clever fox!”
    .other7 = “Now I need a little nap.”
    .other8 = “Come along, chickens, follow me!”
    .other9 = “Has anybody seen my socks?”
    .other10 = “I will teach them to dance!”
pickin-hungry = “No chickens? How rude!”
    .other1 = “Oh dear, soup for dinner again.”
    .other2 = “Where did all the chickens go?”
    .other3 = “I got out of bed for nothing!”
pickin-offer = { $colour ->
    [red] { $seats }, shall the fox have your red chicken?
    [blue] { $seats }, shall the fox have your blue chicken?
    [yellow] { $seats }, shall the fox have your yellow chicken?
   *[green] { $seats }, shall the fox have your green chicken?
}
pickin-how-to-give = { $played ->
    [screen] Tap the chicken that he may have.
   *[table] Lift any coop for yes. Tap the button for no.
}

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
pickin-teach-remember = The pictures never move. Remember where they are!
pickin-teach-farmer = The Farmer keeps the fox away.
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
