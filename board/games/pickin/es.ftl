young-title = ¡Pollitos pequeños!
young-goal = ¡Encuentra cuatro gallinas para ganar!
older-title = ¡Pollitos mayores!
older-goal = ¡Encuentra cuatro colores distintos para ganar!

## A pick

pickin-chicken = { $colour ->
    [red] ¡Roja para { $seats }!
    [blue] ¡Azul para { $seats }!
    [yellow] ¡Amarilla para { $seats }!
   *[green] ¡Verde para { $seats }!
}
    .other1 = { $colour ->
        [red] ¡Una roja para { $seats }!
        [blue] ¡Una azul para { $seats }!
        [yellow] ¡Una amarilla para { $seats }!
       *[green] ¡Una verde para { $seats }!
    }
    .short = { $colour ->
        [red] ¡Roja, { $seats }!
        [blue] ¡Azul, { $seats }!
        [yellow] ¡Amarilla, { $seats }!
       *[green] ¡Verde, { $seats }!
    }
pickin-farmer = ¡Granjero para { $seats }!
    .other1 = ¡El granjero va con { $seats }!
    .short = ¡Granjero, { $seats }!
pickin-pass-farmer = { $count ->
    [one] { $seats }, pasa la carta del granjero.
   *[other] { $seats }, pasen la carta.
}
    .short = { $count ->
        [one] { $seats }, pasa la carta.
       *[other] { $seats }, pasen la carta.
    }
pickin-had-one = { $colour ->
    [red] ¡Roja otra vez!
    [blue] ¡Azul otra vez!
    [yellow] ¡Amarilla otra vez!
   *[green] ¡Verde otra vez!
}
pickin-none-left = { $colour ->
    [red] ¡No quedan rojas!
    [blue] ¡No quedan azules!
    [yellow] ¡No quedan amarillas!
   *[green] ¡No quedan verdes!
}
pickin-win = { $colour ->
    [red] ¡Roja para { $seats }! ¡Ha ganado { $seats }!
    [blue] ¡Azul para { $seats }! ¡Ha ganado { $seats }!
    [yellow] ¡Amarilla para { $seats }! ¡Ha ganado { $seats }!
   *[green] ¡Verde para { $seats }! ¡Ha ganado { $seats }!
}
    .short = { $colour ->
        [red] ¡Roja! ¡Gana { $seats }!
        [blue] ¡Azul! ¡Gana { $seats }!
        [yellow] ¡Amarilla! ¡Gana { $seats }!
       *[green] ¡Verde! ¡Gana { $seats }!
    }
pickin-one-more = ¡{ $seats }, solo te falta una!

## The fox

pickin-fox = ¡Que viene el zorro!
    .other1 = ¡Ahí está el zorro!
    .short = ¡El zorro!
pickin-give-back = { $count ->
    [one] { $colour ->
        [red] { $seats }, devuelve una roja.
        [blue] { $seats }, devuelve una azul.
        [yellow] { $seats }, devuelve una amarilla.
        [green] { $seats }, devuelve una verde.
       *[farmer] { $seats }, devuelve el granjero.
    }
   *[other] { $colour ->
        [red] { $seats }, devuelvan una roja.
        [blue] { $seats }, devuelvan una azul.
        [yellow] { $seats }, devuelvan una amarilla.
       *[green] { $seats }, devuelvan una verde.
    }
}
    .next = { $colour ->
        [red] { $seats }, una roja.
        [blue] { $seats }, una azul.
        [yellow] { $seats }, una amarilla.
        [green] { $seats }, una verde.
       *[farmer] { $seats }, la carta.
    }
    .short = { $colour ->
        [red] { $seats }, roja fuera.
        [blue] { $seats }, azul fuera.
        [yellow] { $seats }, amarilla fuera.
        [green] { $seats }, verde fuera.
       *[farmer] { $seats }, carta fuera.
    }
pickin-get-back = { $colour ->
    [red] Vuelve una roja para { $seats }.
    [blue] Vuelve una azul para { $seats }.
    [yellow] Vuelve una amarilla para { $seats }.
    [green] Vuelve una verde para { $seats }.
   *[farmer] Vuelve el granjero con { $seats }.
}
pickin-safe = ¡El granjero ha salvado a { $seats }!
pickin-hungry = ¡Se va con hambre!
pickin-offer = { $colour ->
    [red] { $seats }, ¿le das al zorro tu gallina roja?
    [blue] { $seats }, ¿le das al zorro tu gallina azul?
    [yellow] { $seats }, ¿le das al zorro tu gallina amarilla?
   *[green] { $seats }, ¿le das al zorro tu gallina verde?
}
pickin-how-to-give = Para decir sí, levanta una casita. Para decir no, toca el botón.

## How things stand

pickin-holds = { $chickens ->
    [0] { $seats } no tiene gallinas.
    [1] { $seats } tiene una gallina.
    [2] { $seats } tiene dos gallinas.
    [3] { $seats } tiene tres gallinas.
   *[4] { $seats } tiene cuatro gallinas.
}
pickin-colour = { $colour ->
    [red] Roja.
    [blue] Azul.
    [yellow] Amarilla.
   *[green] Verde.
}
pickin-holds-farmer = { $seats } tiene la carta del granjero.

## The first round

pickin-teach-hidden = Cada casita esconde un dibujo.
pickin-teach-pile = { $seats }, toma tu gallina del montón.
pickin-teach-remember = Los dibujos no se mueven. ¡Recuerda dónde están!
pickin-teach-farmer = { $seats }, toma la carta del granjero. Te protege del zorro.
pickin-teach-fox = ¡Cuidado! Al zorro le gusta robar gallinas.
pickin-teach-colours = Necesitas una de cada color.

## Options

pickin-option-memory = La memoria de la máquina. Mantén pulsado para cambiar.
pickin-changed-memory = { $value ->
    [5] La máquina es olvidadiza.
    [100] La máquina nunca olvida.
   *[30] La máquina es lista.
}
pickin-option-fox_takes = Qué gallina se lleva el zorro. Mantén pulsado para cambiar.
pickin-changed-fox_takes = { $value ->
    [chosen] Tú eliges qué gallina se lleva el zorro.
   *[newest] El zorro se lleva tu última gallina.
}
