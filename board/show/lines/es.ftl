# What every game shares. docs/voices.md explains how a line is written.
# One player is "tú" and several are "ustedes". The animals are diminutives, since to call a child
# "cerdo" or "vaca" is an insult. The voice says a j poorly: its "Ovejita" sounds like "obesita".

## Seats

seat-1 = Vaquita
seat-2 = Cerdito
seat-3 = Corderito
seat-4 = Patito
seat-5 = Caballito
seat-6 = Perrito
seat-7 = Gatito
seat-8 = Cabrita
seat-9 = Ratoncito
seat-10 = Búho
seat-11 = Ranita
seat-12 = Burrito
list-last = { $first } y { $rest }
list-more = { $first }, { $rest }

## Any game

players = ¡A jugar, { $seats }!
computer = Yo juego por { $seats }.
welcome-back = ¡Hola otra vez!
spin = ¡{ $seats }, a girar!
    .other1 = { $spinner ->
        [knob] ¡{ $seats }, gira la rueda!
       *[field] ¡{ $seats }, dale una vuelta!
    }
    .other2 = ¡{ $seats }, te toca girar!
pick = ¡{ $seats }, levanta una casita!
    .other1 = ¡{ $seats }, te toca!
    .other2 = ¡Tu turno, { $seats }!
    .short = ¡Ahora { $seats }!
spin-for-computer = Gira por { $seats }.
pick-for-computer = Levanta la casita que parpadea, por { $seats }.
    .short = Levanta por { $seats }.
win = { $count ->
    [one] ¡Ha ganado { $seats }!
   *[other] ¡Han ganado { $seats }!
}
    .short = { $count ->
        [one] ¡Gana { $seats }!
       *[other] ¡Ganan { $seats }!
    }
lose = No pasa nada. ¡Otra vez será!
hooray = ¡Bravo! ¡Muy bien jugado!
    .other1 = ¡Qué partida! ¡Un aplauso para todos!
    .other2 = ¡Bravo! ¡Todos a mover las alas!
    .other3 = ¡Muy bien! ¿Saben hacer como las gallinas?
    .other4 = ¡Que viva toda la granja!
    .other5 = ¡Bravo! ¡Las gallinas están bailando!
    .other6 = ¡Muy bien! ¡Saluden al público!
    .other7 = ¡Qué divertido! ¿Saben cantar como el gallo?
    .other8 = ¡Bravo! ¡Todos a dar saltos!
    .other9 = ¡Muy bien! ¡El granjero está muy contento!
    .other10 = ¡Bravo! ¡Todos a mover la colita!
undone = Vamos a deshacer eso.
    .short = ¡Atrás!
well-remembered = ¡Qué memoria!
    .other1 = ¡Lo sabías!
    .other2 = ¡Te acordaste!
teach-spin = { $spinner ->
    [knob] Para girar, dale vueltas a la rueda.
   *[field] Empuja fuerte y suelta.
}

## What the table is waiting for

prompt-nudge = { $spinner ->
    [knob] ¡Casi! Mueve la rueda hasta que haga clic.
   *[field] ¡Casi! Empuja un poco el campo.
}
prompt-coops = { $gaps ->
    [one] Pon la casita en su sitio.
   *[other] Pon las casitas en su sitio.
}
prompt-coops-again = { $lights ->
    [none] Pon una casita en cada sitio vacío.
   *[fitted] Pon una casita junto a cada luz que parpadea.
}
prompt-spin-if-stuck = Si no funciona, gira, y lo compruebo.
prompt-play-without = Para seguir sin ella, mantén pulsado el botón.
prompt-together = ¡De una en una! Pon las dos y levanta solo una.
prompt-rematch = Para jugar otra vez, hay que girar. Para cambiar de juego, toca el botón.
prompt-resume = Tenemos una partida a medias. Para seguir, hay que girar. Para empezar otra, toca el botón.
prompt-menu = Toca el botón para cambiar de juego. Levanta una casita para jugar.
prompt-menu-joined = Ponla en su sitio. ¿Quién más juega? ¡Gira para empezar!

## When the game is played on the page

screen-menu = Toca un dibujo para elegir el juego. Toca un animal para jugar.
screen-menu-joined = ¡Toca la flecha verde para empezar!
screen-who-else = ¿Quién más juega? Toca otra vez, y juego yo.
screen-resume = Tenemos una partida a medias. Toca la flecha verde para seguir, o un dibujo para empezar otra.
screen-rematch = Toca la flecha verde para jugar otra vez, o el granero para cambiar de juego.
screen-computer-spin = { $seats } está girando.
screen-computer-pick = { $seats } está eligiendo.

## Hints

hint-feeble = { $spinner ->
    [knob] ¡Casi! ¡Sigue girando la rueda!
   *[field] ¡Casi! ¡Gira más fuerte!
}
hint-backwards = { $spinner ->
    [knob] La próxima vez, gira la rueda hacia el otro lado.
   *[field] La próxima vez, gira como marcan las flechas.
}
hint-early-spin = Primero las casitas, y luego gira.
hint-mid-round = ¡Todavía no se gira!
hint-no-angle = No lo he visto. Da una vuelta entera.
hint-taken = Esa ya ha salido. Prueba otra.
hint-not-mine = Esa no. Ponla en su sitio.
hint-unseen-lift = Si has levantado una casita, ponla y prueba otra vez.
hint-table-full = La granja está llena.
hint-fox-up = Esconde al zorro.
hint-nothing-to-undo = No hay nada que deshacer.
hint-call-a-grown-up = Esto no funciona. Pide ayuda a un adulto.
hint-press-down = Una casita está mal puesta. Apriétalas todas.
hint-holding-to-play-on = Suelta para seguir jugando.
hint-playing-on = Jugamos sin ella. Sigue buscando el imán.
hint-hello = ¡Hola! Bienvenidos a la granja.

## The menu and the options

joined = ¡Tú eres { $seats }!
joined-rules = { $seats }, tu juego es:
doze = La granja duerme la siesta. Toca el botón para despertarla.
goodbye = ¡Buenas noches, gallinas! Espera un poco antes de desenchufar.
option-volume = Volumen. Mantén pulsado para cambiar, o toca para seguir.
changed-volume = Así de fuerte sueno.
option-fox = El salto del zorro. Mantén pulsado para cambiar.
changed-fox = { $value ->
    [sound-only] El zorro se queda en su árbol y solo hace ruido.
   *[jumps] El zorro va a saltar.
}
option-new-game = Partida nueva. Mantén pulsado para empezar.
option-selftest = Probar el tablero. Mantén pulsado para empezar.
option-calibrate = Aprender las conexiones. Mantén pulsado para empezar.
option-shut-down = Apagar. Mantén pulsado para apagar.
prompt-rest = ¡Qué divertido! Las gallinas tienen que descansar. ¡Vuelve más tarde!
how-to-leave = Para salir, levanta tu casita y toca el botón.
left = ¡Adiós, { $seats }!
hint-seats-moved = Levanta tu casita para saber quién eres ahora.
hint-holding = Suelta para deshacer.
hint-keep-holding = Sigue pulsando.
hint-wait-then-hold = Suelta, espera y mantén pulsado.
hint-options-closed = Las opciones están cerradas.
hint-late-hold = Mantén más tiempo para las opciones, o toca para seguir.
hint-quietest = Este es el más bajo. El siguiente es más fuerte.
hint-last-game = Esta es la última partida por ahora.
hint-quiet-hours = Es hora de hablar bajito.
hint-time-unknown = No sé qué hora es. Necesito una red, o un teléfono conectado.
sum = Esta cuenta es para un adulto. { $number } menos { $less }.
prompt-sum = Toca el botón esas veces, y espera.
hint-wrong-sum = Esa no es la respuesta.
option-more_time = Más tiempo de juego. Mantén pulsado para darlo.
changed-more_time = ¡Podemos jugar más!
option-language = Idioma. Mantén pulsado para cambiar.
changed-language = Voy a hablar en español.
option-teach = Explicaciones. Mantén pulsado para oírlas otra vez.
changed-teach = Voy a explicar mientras jugamos.
changed-max_volume = Mi volumen tiene un límite nuevo.
option-play_minutes = Tiempo de juego. Mantén pulsado para cambiar.
changed-play_minutes = { $value ->
    [0] No hay límite de tiempo.
    [15] Podemos jugar un cuarto de hora.
    [30] Podemos jugar media hora.
    [45] Podemos jugar tres cuartos de hora.
    [60] Podemos jugar una hora.
    [90] Podemos jugar una hora y media.
   *[other] El tiempo de juego está fijado.
}
option-quiet_hours = Horas de silencio. Mantén pulsado para cambiar.
changed-quiet_hours = { $value ->
    [off] No hay horas de silencio.
    [seven] Hablaré bajito desde las siete de la tarde.
    [eight] Hablaré bajito desde las ocho de la tarde.
    [nine] Hablaré bajito desde las nueve de la noche.
   *[other] Las horas de silencio están fijadas.
}

## Pairing a phone

phone-code = Un teléfono quiere conectarse. El código es { $code }.
phone-paired = El teléfono está conectado.

## Faults

call-a-grown-up = Por favor, llama a un adulto.
game-is-safe = La partida está guardada.
fault-dead-spot = No noto la casita número { $spot }.
fault-noisy-spot = Falla a ratos el sensor número { $spot }.
spot-retired = Seguimos sin ella. { $lights ->
    [none] No toques esa casita.
   *[fitted] No toques la casita de la luz rosa.
}
doubt = { $move ->
    [spin] Puede que haya contado mal un giro de { $seats }.
    [choice] Puede que haya contado mal una respuesta de { $seats }.
   *[pick] Puede que haya contado mal una jugada de { $seats }.
} Para volver atrás, mantén pulsado el botón.
cannot-save = No puedo guardar los ajustes. Se perderán cuando me apague.
forgets = Mi tarjeta está bloqueada. Olvidaré las partidas y los ajustes cuando me apague.
cannot-record = No puedo guardar esta partida. Se perderá cuando me apague.
fault-encoder = { $spinner ->
    [knob] No noto girar la rueda.
   *[field] No noto girar el campo.
}
fault-index = No veo la marca de inicio.
fault-no-magnet = ¡Alto! Falta una casita, o ha perdido su imán. Hay que encontrarlo antes de seguir.
fault-link = He perdido el tablero. Revisa su cable.
fault-button = El botón no funciona.
fault-fox = El sensor del árbol del zorro no funciona.
fault-side-lobes = Un sensor está demasiado cerca de los imanes.

## Why the service cannot go on

service-bad-profile = No puedo leer mi archivo de ajustes. Puede que tenga un error.
service-bad-options = No puedo empezar el juego que me han pedido.
service-no-pico = No encuentro el tablero. Conecta su cable, que yo espero.
service-bad-pico = El tablero está conectado, pero no responde. Puede que le falte su programa.
service-in-use = Otro programa está usando el tablero.
service-bad-pins = No puedo usar mis luces o mis sensores. Vuelve a ejecutar el instalador.
service-crash = Algo ha fallado en mi programa. Voy a empezar de nuevo.
service-still-on = No puedo apagarme.
