young-title = ¡Pollitos pequeños!
young-goal = ¡Encuentra cuatro gallinas para ganar!
older-title = ¡Pollitos mayores!
older-goal = ¡Encuentra cuatro colores distintos para ganar!

## A pick

pickin-chicken = { $count ->
    [one] { $colour ->
        [red] ¡{ $seats }, toma una roja!
        [blue] ¡{ $seats }, toma una azul!
        [yellow] ¡{ $seats }, toma una amarilla!
       *[green] ¡{ $seats }, toma una verde!
    }
   *[other] { $colour ->
        [red] ¡Roja para { $seats }!
        [blue] ¡Azul para { $seats }!
        [yellow] ¡Amarilla para { $seats }!
       *[green] ¡Verde para { $seats }!
    }
}
    .other1 = { $colour ->
        [red] ¡Roja para { $seats }!
        [blue] ¡Azul para { $seats }!
        [yellow] ¡Amarilla para { $seats }!
       *[green] ¡Verde para { $seats }!
    }
pickin-first-chicken = { $colour ->
    [red] ¡{ $seats }, toma una roja del montón!
    [blue] ¡{ $seats }, toma una azul del montón!
    [yellow] ¡{ $seats }, toma una amarilla del montón!
   *[green] ¡{ $seats }, toma una verde del montón!
}
    .short = { $colour ->
        [red] ¡{ $seats }, toma una roja!
        [blue] ¡{ $seats }, toma una azul!
        [yellow] ¡{ $seats }, toma una amarilla!
       *[green] ¡{ $seats }, toma una verde!
    }
pickin-farmer = ¡{ $seats }, toma la carta del granjero!
    .short = ¡El granjero va con { $seats }!
pickin-keep-farmer = ¡El granjero sigue con { $seats }!
pickin-pass-farmer = ¡{ $other }, dale el granjero a { $seats }!
    .short = ¡El granjero va con { $seats }!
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
pickin-one-more = ¡Te falta una!
    .other1 = ¡Una más!
    .other2 = ¡Ya casi!
pickin-comeback = ¡Ya los alcanzas!
    .other1 = ¡Así se hace!

## The fox

pickin-fox = ¡Que viene el zorro!
    .other1 = “¡Sorpresa! ¡Soy el zorro!”
    .other2 = ¡Ahí está el zorro!
    .other3 = “¡Aquí llega el señor zorro!”
    .other4 = ¡Se despertó el zorro!
    .other5 = “¡Abran paso al zorro!”
    .other6 = ¿Quién está en el árbol? ¡El zorro!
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
pickin-get-back = { $colour ->
    [red] Vuelve una roja para { $seats }.
    [blue] Vuelve una azul para { $seats }.
    [yellow] Vuelve una amarilla para { $seats }.
    [green] Vuelve una verde para { $seats }.
   *[farmer] Vuelve el granjero con { $seats }.
}
pickin-safe = ¡El granjero salva a { $seats }! Ahora devuelve el granjero.
    .short = ¡{ $seats } se salva! Devuelve el granjero.
pickin-fed = “¡Muchas gracias, amigos!”
    .other1 = “¡Estas gallinas vienen a mi fiesta!”
    .other2 = “¡Solo las quiero un ratito!”
    .other3 = “¡Qué plumas tan bonitas!”
    .other4 = “¡A que no me atrapan!”
    .other5 = “¡Las plumas me hacen cosquillas!”
    .other6 = “¡Soy un zorro muy listo!”
    .other7 = “Ahora voy a dormir la siesta.”
    .other8 = “¡Vamos, gallinas, vengan conmigo!”
    .other9 = “¿Alguien ha visto mis calcetines?”
    .other10 = “¡Les voy a enseñar a bailar!”
pickin-hungry = “¿No hay gallinas? ¡Qué mala suerte!”
    .other1 = “Otra vez sopa para cenar.”
    .other2 = “¿Dónde están las gallinas?”
    .other3 = “¡Me levanté para nada!”
pickin-offer = { $colour ->
    [red] { $seats }, ¿le das al zorro tu gallina roja?
    [blue] { $seats }, ¿le das al zorro tu gallina azul?
    [yellow] { $seats }, ¿le das al zorro tu gallina amarilla?
   *[green] { $seats }, ¿le das al zorro tu gallina verde?
}
pickin-how-to-give = { $played ->
    [screen] Toca la gallina que le das.
   *[table] Para decir sí, levanta una casita. Para decir no, toca el botón.
}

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
pickin-teach-remember = Los dibujos no se mueven. ¡Recuerda dónde están!
pickin-teach-farmer = El granjero te protege del zorro.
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
