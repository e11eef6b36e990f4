hens-title = ¡Gallinas y pollitos!
hens-goal = ¡Gana la bolsa más llena!
hens-dealt = Las cartas están repartidas.

## A turn

hens-spin = ¡{ $seats }, gira! Buscas { $numbers }.
    .short = { $seats }, buscas { $numbers }.
hens-number = Ya van { $number }.
    .other1 = Llegamos a { $number }.
    .short = ¡{ $number }!
hens-take = ¡Cinco para { $seats }!
    .behind = ¡Cinco, { $seats }!
hens-pay = { $count ->
    [one] { $counters ->
        [0] { $seats } no paga nada.
        [1] { $seats } paga una.
       *[2] { $seats } paga dos.
    }
   *[other] { $counters ->
        [0] { $seats } no pagan nada.
        [1] { $seats } pagan una.
       *[2] { $seats } pagan dos.
    }
}
    .behind = { $count ->
        [one] { $counters ->
            [0] { $seats } no paga nada.
            [1] { $seats } paga una.
           *[2] ¡{ $seats } paga!
        }
       *[other] { $counters ->
            [0] { $seats } no pagan nada.
            [1] { $seats } pagan una.
           *[2] ¡{ $seats } pagan!
        }
    }
hens-fox = ¡La carta del zorro! ¡Cinco para { $seats }!
    .short = ¡Cinco para { $seats }!
hens-others-pay = Los demás pagan dos.

## How things stand

hens-running-number = El número es { $number }.
hens-purse = { $seats } tiene { $counters }.

## The first round

hens-teach-card = Son los números de tu carta. ¡Si sale uno, ganas cinco!
hens-teach-sum = Hemos sumado las dos flechas: { $arrows }.
hens-teach-bank = El tío Ned es el banco. Él guarda las fichas.
hens-teach-wrap = Después del quince, contamos otra vez desde uno.

## Options

hens-option-cards = Cuántas cartas se reparten. Mantén pulsado para cambiar.
hens-changed-cards = { $value ->
    [0] Se reparten todas.
   *[4] Partida corta, con cuatro cartas cada uno.
}
