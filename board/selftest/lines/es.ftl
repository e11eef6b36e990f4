### Lo que el tablero le dice a quien lo está montando.

## Para responder

build-hello = ¡Hola! Acabo de llegar. Necesito que un adulto me enseñe cómo me ha montado.
build-press = Pulsa el botón.
build-press-again = Púlsalo otra vez.
build-how-to-answer = Toca el botón para decir que sí. Mantenlo pulsado para decir que no.
build-then-tap = Después, toca el botón.
build-tap-if-done = Si ya lo has hecho, toca el botón.
build-answer-by-key = Responde con el teclado.
build-then-enter = Después, pulsa Intro.
build-loud-enough = ¿Hablo lo bastante alto?
build-heard = ¿Me oyes hablar?

## Los pasos

build-will-calibrate = Ahora voy a aprender mis conexiones.
build-will-test = Ahora voy a probar todas mis piezas.
build-coops-off = Quita todas las casitas.
build-all-white = ¿Están blancas todas las luces?
build-all-red = ¿Están rojas todas las luces?
build-all-green = ¿Están verdes todas las luces?
build-in-order = ¿Recorre una luz las casillas, el borde y los asientos, en el sentido del reloj?
build-coops-on = Pon todas las casitas.
build-go-home = Lleva la marca a la casilla uno.
build-whole-turn = Gira el campo despacio, siguiendo las flechas, una vuelta entera.
build-turn-back = Gíralo despacio hacia el otro lado, una vuelta entera.
build-lift = Levanta la casita de la casilla { $spot }.
build-put-back = Pon la casita en su sitio.
build-turn-knob = Gira la rueda despacio, en el sentido del reloj, una vuelta entera.
build-latch = Baja al zorro hasta que se enganche.
build-warning = El zorro va a saltar. Aparta las manos y la cara.
build-ready = ¿Puede saltar ya?
build-jumped = ¿Ha saltado el zorro?
build-unlatch = Suelta al zorro con la mano.
build-stop-by-stop = Gíralo casilla a casilla, siguiendo las flechas, hasta que la marca vuelva a su sitio.
build-rim-lit = ¿Está encendido todo el borde?
build-lift-lit = Quita la casita iluminada, y déjala fuera.
build-cover-lit = Pon una casita en la casilla iluminada.
build-next = Y la siguiente.
build-runs-with-arrows = ¿Sigue la luz a las flechas?
build-printed = ¿Hay dibujos impresos en las casillas?
build-cover-red = Tapa todas las gallinas rojas.
build-cover-blue = Tapa todas las gallinas azules.
build-cover-yellow = Tapa todas las gallinas amarillas.
build-cover-green = Tapa todas las gallinas verdes.

## El resultado

build-learnt = Ya conozco tu tablero.
build-not-learnt = No he podido aprender tu tablero. Quizá la prueba nos diga por qué.
build-passed = Todo funciona.
build-failed = Hay que arreglar algo.
build-more-faults = Hay más fallos. Arregla estos primero, y repite la prueba.
build-unfinished = Algunas piezas se han quedado sin probar.
build-hear-again = Toca el botón para jugar, o mantenlo pulsado para oírlo otra vez.

# Cada fallo es una de estas frases, y después su remedio.
build-part = { $part ->
    [button] Es el botón.
    [speaker] Es el altavoz.
    [leds] Son las luces.
    [reed] Es el interruptor de la casilla { $spot }.
    [coop] Es la casita que empieza en la casilla { $spot }.
    [reeds] Son los interruptores de las casitas.
    [knob] Es la rueda.
    [encoder] Es el sensor que nota el giro del campo.
    [index] Es el sensor de la marca.
    [fox] Es el zorro.
   *[host] Es el ordenador.
}
build-cure = { $cure ->
    [dead] No noto nada. Revisa sus cables, y después cámbialo.
    [unpressed] Nadie lo ha pulsado. Si lo hiciste, revisa sus cables.
    [loose] Cambia solo. Busca un cable suelto.
    [stuck] Está atascado. Suéltalo, o busca dos cables que se toquen.
    [worn] Rebota demasiado. Cámbialo.
    [touching] Dos de sus cables se tocan. Sepáralos.
    [calibrate] Las conexiones no son las que espero. Elige aprender las conexiones, en las opciones.
    [closer] Acércalo a los imanes.
    [lobes] También se cierra entre las casillas. Aleja un poco los imanes.
    [magnet] Su imán es débil, o le falta. Si se ha caído, búscalo. Tragarse un imán puede ser mortal.
    [slips] Pierde la cuenta. Apriétalo, y revisa sus cables.
    [jammed] No ha saltado. Si has oído un clic, suelta su pestillo. Si no, revisa los cables de su bobina.
    [slow] Salta demasiado despacio. Mira dónde roza.
    [dark] Revisa los cables, justo antes de la primera luz que falla.
    [silent] Enchúfalo, y sube el volumen en las opciones.
    [power] Le llega poca corriente. Usa una fuente más potente, con un cable corto y grueso.
    [overlay] Su tarjeta está bloqueada, y lo olvido todo. Desactiva el sistema de archivos superpuesto.
   *[install] No está preparado para este tablero. Vuelve a ejecutar el instalador.
}
