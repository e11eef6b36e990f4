## Around the board

toolbar = Juego
new-game = Partida nueva
undo = Deshacer
volume = Volumen
signals = Señales
sound-on = Activar el sonido
not-answering = La granja no responde. Si se ha parado, ponla en marcha otra vez: esta página la encontrará.
captions = Lo que dice la granja
actions = Qué puedes hacer
spin = Girar
coops-back = Tapar todo
nudge = Ajustar
fox-down = Bajar al zorro
play-again = Jugar otra vez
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
tap-or-hold = toca o mantén
farmer = Granjero
field-label = El campo. { $words }
knob-label = La rueda. { $words }
field-spin = ¡Gira!
field-again = ¡Otra vez!
field-pick = Levanta una
field-watch = ¡Mira!
spot = Sitio { $spot }: Levanta la casita
spot-open = Sitio { $spot }: Pon la casita en su sitio
spot-showing = Sitio { $spot }: { $picture }. Pon la casita en su sitio
spot-picked = Sitio { $spot }: Ya ha salido en esta ronda
spot-retired = Sitio { $spot }: Fuera de uso
spot-found = Sitio { $spot }: { $picture }. Esta pareja ya se ha encontrado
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
found-so-far = Parejas encontradas: { $found } de { $total }
fox-steps = { $steps ->
    [0] ¡Ha llegado el zorro!
    [one] ¡Está a un paso!
   *[other] Está a { $steps } pasos
}

## Choosing a game

chooser-title = ¿A qué jugamos?
carry-on = Seguir con la última partida
game = Juego
who-plays = ¿Quién juega?
how-many = Jugadores
person = Persona
played-by = Quién juega por { $name }
seat-rules = Las reglas de { $name }
refused = No podemos jugar a eso.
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
more-time = Dar más tiempo
quiet-hours = Horas de silencio
quiet-from = Desde
quiet-until = Hasta
quiet-same = Elige dos horas distintas.
time-unknown = El tablero no sabe la hora, así que no pueden empezar las horas de silencio.
paired = Navegadores conectados
this-browser = Este
unpair = Quitar
unpair-one = Quitar { $name }
news-title = Nuevas conexiones
news-intro = Un navegador conectado puede deshacer jugadas y cambiar los ajustes. Quita los que no conozcas.
news-gone = { $when }. Ya se ha quitado.
news-fine = Vale
news-fine-one = Vale: { $name }
no-name = Sin nombre ({ $id })
cancel = Cancelar
save = Guardar
not-saved = No se ha podido guardar.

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
