hens-title = ¡Gallinas y pollitos!
hens-goal = ¡Gana la bolsa más llena!
hens-dealt = Las cartas están repartidas.

## A turn

hens-spin = ¡{ $seats }, a girar! { $size ->
    [one] Buscas { $last }.
   *[other] Buscas { $numbers } { $last ->
        [8] u
        [11] u
       *[other] o
    } { $last }.
}
    .short = ¡{ $seats }, a girar! { $size ->
        [one] { $last }.
       *[other] { $numbers }, { $last }.
    }
hens-number = Llegamos a { $number }.
    .short = { $number }.
hens-take = { $count ->
    [one] ¡{ $seats } gana cinco!
   *[other] ¡Cinco para { $seats }!
}
hens-fifteen = ¡El quince siempre gana! ¡{ $seats } gana cinco!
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
hens-fox = ¡La carta del zorro! ¡{ $seats } gana cinco!
    .other1 = ¡La carta del zorro! “¡Te traigo un regalo!” ¡{ $seats } gana cinco!
    .other2 = ¡La carta del zorro! “¡Me encontraste!” ¡{ $seats } gana cinco!
    .short = ¡El zorro! ¡{ $seats } gana cinco!
hens-others-pay = Los demás pagan dos.

## How things stand

hens-running-number = El número es { $number }.
hens-purse = { $seats } tiene { $counters }.

## The first round

hens-teach-card = Son los números de tu carta. ¡Si sale uno, ganas cinco!
hens-teach-sum = { $spinner ->
    [knob] Sumamos los números de las dos luces naranjas, y seguimos contando.
   *[field] Sumamos los números de las dos flechas, y seguimos contando.
}
hens-teach-bank = El tío Ned es el banco. Él guarda las fichas.
hens-teach-wrap = Después del quince, contamos otra vez desde uno.

## Options

hens-option-cards = Cuántas cartas se reparten. Mantén pulsado para cambiar.
hens-changed-cards = { $value ->
    [0] Se reparten todas.
   *[4] Partida corta, con cuatro cartas cada uno.
}
