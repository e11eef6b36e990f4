## Around the board

grown-ups = Adultos
hold-to-open = Adultos: mantén pulsado ese botón un segundo para abrirlo.
new-game = Partida nueva
undo = Deshacer
volume = Volumen
signals = Señales
sound-on = Activar el sonido
no-sound = Este navegador no ha podido reproducir los sonidos, así que solo muestra el texto. Prueba con uno más nuevo.
not-answering = La granja no responde. Si se ha parado, ponla en marcha otra vez: esta página la encontrará.
captions = Lo que dice la granja
actions = Qué puedes hacer
spin = Girar
coops-back = Tapar todo
nudge = Ajustar
fox-down = Bajar al zorro
offers = Para elegir
play-again = Jugar otra vez
another-game = Otro juego
answer-give = { $answer ->
    [red] Dar la gallina roja
    [blue] Dar la gallina azul
    [yellow] Dar la gallina amarilla
    [green] Dar la gallina verde
   *[other] Dar: { $answer }
}

## The board

board = El tablero
board-button = El botón del tablero: toca o mantén. Tocar repite, y mantener deshace.
farmer = Granjero
field-label = El campo. { $words }
knob-label = La rueda. { $words }
field-spin = ¡Gira!
field-again = ¡Otra vez!
field-pick = Levanta una
field-watch = ¡Mira!
computer-spin = Gira { $name }
computer-pick = Elige { $name }
spot = Sitio { $spot }: Levanta la casita
spot-open = Sitio { $spot }: Pon la casita en su sitio
spot-showing = Sitio { $spot }: { $picture }. Pon la casita en su sitio
spot-picked = Sitio { $spot }: Ya ha salido en esta ronda
spot-retired = Sitio { $spot }: Fuera de uso
spot-found = Sitio { $spot }: { $picture }. Esta pareja ya se ha encontrado
spot-first = Sitio { $spot }: { $picture }. Busca su pareja
fox-up = Esconde al zorro
fox-hidden = El zorro está en su árbol
picture-red = gallina roja
picture-blue = gallina azul
picture-yellow = gallina amarilla
picture-green = gallina verde
picture-farmer = el granjero
picture-egg = huevo
picture-chick = pollito
picture-fox = zorro

## The seats and the shared card

players = Los jugadores
winner = ¡Ha ganado!
computer = Máquina
holds-farmer = Tiene la carta del granjero
pile = Montón
pile-stack = { $colour ->
    [red] Rojas en el montón: { $left }
    [blue] Azules en el montón: { $left }
    [yellow] Amarillas en el montón: { $left }
   *[green] Verdes en el montón: { $left }
}
uncle-ned = Tío Ned
purse = Bolsa: { $amount }
purse-owes = Bolsa: debe { $amount }
top-card = { $kind ->
    [egg] Carta del huevo: { $numbers }. Cartas por jugar: { $left }
    [chick] Carta del pollito: { $numbers }. Cartas por jugar: { $left }
    [hen] Carta de la gallina: { $numbers }. Cartas por jugar: { $left }
   *[fox] Carta del zorro. Cartas por jugar: { $left }
}
card-needed = { $name } tenía { $numbers }
top-number-wins = ¡El 15 siempre gana!
fox-card = La carta del zorro
found-so-far = Parejas encontradas: { $found } de { $total }
fox-steps = { $steps ->
    [0] ¡Ha llegado el zorro!
    [one] ¡Está a un paso!
   *[other] Está a { $steps } pasos
}

## Choosing a game

chooser-title = ¿A qué jugamos?
carry-on = Seguir
game = Juego
who-plays = ¿Quién juega?
how-many = Jugadores
person = Persona
played-by = Quién juega por { $name }
seat-rules = Las reglas de { $name }
seat-played-by = { $player ->
    [person] { $name }: juega
    [computer] { $name }: juega la máquina
   *[nobody] { $name }: unirse
}
not-now = Ahora no
lets-play = ¡A jugar!

## Replays and signals

replay-timeline = Línea de tiempo
replay-earlier = Suceso anterior
replay-later = Suceso siguiente
replay-play = Reproducir
replay-pause = Pausa
replay-speed = Velocidad
replay-place = { $time } de { $length }
replay-diverged = Así se jugó la partida. En { $time }, esta versión habría decidido otra cosa.
replay-damaged = Este registro está dañado, así que falta parte de la partida.
replay-go-there = Ir allí
signals-panel = Señales y motivos
signals-raw = Señales
signals-span = los últimos { $seconds } segundos
signals-chart = El nivel de cada línea de entrada
signals-decisions = Decisiones, de la última a la primera

## The grown-ups' settings

settings = Ajustes
settings-title = Para adultos
settings-names = Nombres
name-of-seat = Jugador { $seat }
settings-sound = Voz
language = Idioma
loudest = Volumen máximo
settings-limits = Límites
play-minutes = Minutos de juego antes de un descanso (0 es sin límite)
time-up = Se acabó el tiempo de juego.
time-up-first = Se acabó el tiempo de juego. Da más tiempo primero.
time-left = { $minutes ->
    [one] Queda un minuto de juego.
   *[other] Quedan { $minutes } minutos de juego.
}
quiet-now = Es hora de silencio.
more-time = Dar más tiempo
more-time-given = El tiempo de juego ha vuelto a empezar.
quiet-hours = Horas de silencio
quiet-from = Desde
quiet-until = Hasta
quiet-same = Elige dos horas distintas.
time-unknown = El tablero no sabe la hora, así que no pueden empezar las horas de silencio.
paired = Navegadores conectados
this-browser = Este
unpair = Quitar
unpair-one = Quitar { $name }
unpair-question = ¿Quitar { $name }? Necesitará un código nuevo para volver.
unpair-own-question = ¿Quitar este teléfono? Necesitarás un código nuevo para volver.
unpaired = Se ha quitado { $name }.
rename-one = El nombre de { $name }
news-title = Nuevas conexiones
news-intro = Un navegador conectado puede deshacer jugadas y cambiar los ajustes. Quita los que no conozcas.
news-gone = { $when }. Ya se ha quitado.
news-fine = Vale
news-fine-one = Vale: { $name }
no-name = Un teléfono sin nombre
cancel = Cancelar
save = Guardar
switch-off = Apagar
switch-off-question = ¿Apagar el tablero? La partida a medias se guarda. Ningún teléfono puede volver a encenderlo.
switched-off = El tablero se está apagando. Espera un poco antes de desenchufarlo.

## What came of a request

saved = Guardado.
refused = No se ha podido hacer.
too-late = La partida ya había avanzado, así que no se ha hecho nada.
not-sent = La granja no responde. Inténtalo otra vez cuando vuelva.

## Cuidar el tablero

checkups = Revisar el tablero
checkup-none = El tablero aún no se ha probado.
checkup-selftest = Probar todas las piezas
checkup-calibrate = Aprender las conexiones
checkup-under-way = Ve al tablero y haz lo que te diga. Esta página volverá cuando termine.
checkup-report = Descargar un informe de errores

## Past games

history = Historial
history-wins = Victorias
history-won = { $count ->
    [one] Ganó { $names }
   *[other] Ganaron { $names }
}
history-lost = No ganó nadie
history-unfinished = Sin terminar
history-unreadable = No se puede leer
history-no-date = Fecha desconocida
history-about = Aprox. { $date }
history-watch = Ver
history-no-replay = No se puede ver
history-loading = Un momento…
history-empty = Todavía no se ha jugado ninguna partida.
history-cannot-replay = Esa partida no se puede ver aquí. El terminal dice por qué.
history-too-long = Esa partida es demasiado larga para esta página. Usa chickens replay FILE --watch.
history-close = Cerrar
history-back = Volver al juego

## Recording a family's own voice

recorder = Tu voz
recorder-intro = Graba lo que quieras, y el tablero dirá el resto. Primero van los nombres de Ajustes, y luego lo que más se oye. Cada grabación puede durar { $seconds } segundos, en un archivo de hasta { $megabytes } MB.
recorder-game = Las frases de
recorder-hear = Oír
recorder-record = Grabar
recorder-stop = Parar
recorder-upload = Subir
recorder-remove = Borrar
recorder-yours = Con tu voz
recorder-animal = Decir el animal en lugar de este nombre
recorder-speak = Habla ahora, y luego pulsa Parar.
recorder-saving = Guardando…
recorder-saved = Guardado.
recorder-close = Cerrar
recorder-too-large = Ese archivo pasa de { $megabytes } MB.
recorder-unusable = Esa grabación no sirve. Tiene que oírse bien y ser corta ({ $cause }).
recorder-not-saved = El tablero no puede guardarlo: { $cause }.
recorder-no-microphone = No se puede usar el micrófono. Permítelo en el navegador, o sube un archivo.
recorder-no-sound = El tablero no puede decir esto hasta que lo grabes.
