title = Conectar con el tablero
intro = Esta página es para los adultos de la casa. Ponte donde puedas oír el tablero.
whose = ¿De quién es este teléfono?
whose-example = Teléfono de mamá
ask = Dime un código
ask-again = Repítelo
code = Escribe el código que dice el tablero
pair = Conectar
when-quiet = El tablero dice el código cuando el juego está en silencio. Si no lo oyes, pide una pausa a los jugadores.
not-answering = El tablero no responde.

no-code = Ese código ha caducado. Pide otro.
not-a-code = El código tiene { $digits } cifras.
wrong-code = { $left ->
    [one] Ese no es el código. Te queda un intento.
   *[other] Ese no es el código. Te quedan { $left } intentos.
}
no-guesses-left = Era el último intento. Pide otro código.
too-many-codes = { $minutes ->
    [one] Hay demasiados códigos sin usar. Espera un minuto, o reinicia el tablero.
   *[other] Hay demasiados códigos sin usar. Espera { $minutes } minutos, o reinicia el tablero.
}
too-many-pairings = El tablero ya tiene { $most } navegadores conectados. Quita uno primero.
bad-name = Usa hasta { $longest } caracteres normales para el nombre.
cannot-save = El tablero no puede guardar la conexión. Puede que su tarjeta esté llena.
