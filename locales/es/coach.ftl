## What the coach says about a move. The move is the subject of each sentence.

claim-and = { $first } y { $last }
claim-wins-game = Gana la partida.
claim-draws-game = Termina la partida en empate.
claim-loses-game = Termina la partida, y la pierde.
claim-wins = Cosecha { $amount }.
claim-wins-nothing = De momento no cosecha nada.
claim-gives = Por el camino le regala al rival { $amount }.
claim-extra-move = Da derecho a jugar otra vez.
claim-leads-to = En el mismo turno se puede cosechar { $amount } más.
claim-allows-win = Deja que el rival gane en el acto.
claim-allows = Deja que el rival coseche { $amount }.
claim-allows-extra-move = Le deja al rival una jugada extra, desde { $pits }.
claim-leaves-open =
    { $count ->
        [one] Deja expuesto el hoyo { $pits }.
       *[other] Deja expuestos los hoyos { $pits }.
    }
claim-threatens = Amenaza con cosechar { $amount }, y lo consigue tras { $count } de las { $of } respuestas posibles.
claim-forces = Amenaza con cosechar { $amount }, y ninguna respuesta lo evita.
claim-safe =
    { $count ->
        [one] De { $of } jugadas, es la única que no deja cosechar al rival.
       *[other] No deja cosechar al rival, algo que solo logran { $count } de las { $of } jugadas.
    }
claim-safe-replies = Jugadas seguras que le quedan al rival: { $count } de { $of }.
claim-safe-moves = Jugadas seguras propias tras la mejor respuesta: { $count } de { $of }.
claim-misses-win = Deja escapar una victoria inmediata.
claim-misses = Deja pasar una cosecha de { $amount }.
claim-misses-extra-move = Renuncia a la jugada extra que da { $pits }.
claim-exchange = Sale cara más adelante: en { $length } jugadas cede { $lost } y cosecha { $won }.
claim-better-exchange = Se podía sacar más: en { $length } jugadas, la mejor línea cosecha { $won } y cede { $lost }.
claim-proven-loss = Está demostrado que pierde si el rival no falla.
claim-misses-proven-win = Deja escapar una victoria demostrada.
claim-deeper = El motivo es más profundo de lo que sé explicar. Esto es lo que espero que pase.

verdict-forced = Jugada obligada
verdict-best = La mejor jugada
verdict-good = Buena jugada
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave

coach-better = Era mejor { $move }.
coach-better-way = Era mejor jugar { $move } de otra manera.
coach-show = Ver
coach-next-move = Siguiente jugada
coach-done = Volver
coach-more = Todo sobre esta jugada
coach-safe-means = Una jugada es segura si justo después no se puede cosechar nada.
coach-thinking = Mirando la jugada…
option-coach = Entrenador: avisarme de los errores graves
coach-warning = ¡Cuidado!
coach-take-back = Retirar la jugada
coach-play-on = Seguir

## Review

review = Repaso
review-title = Repaso de una partida de { $game }
review-game = Repasar la partida
review-progress = Valorando la jugada { $number } de { $count }…
review-graph = Opciones de { $name }
review-chances = Opciones de ganar
review-point = Jugada { $number }: { $name }, { $chance } %
review-accuracy = Precisión
review-percent = { $value } %
review-player-accuracy = Precisión de { $name }: { $accuracy } %
review-turning-points = Momentos clave
review-flawless = Ninguna jugada ha perdido nada digno de mención.
review-starred = * señala los momentos clave.
review-move = Jugada { $number } · { $name }
review-start = Elige un momento clave, o recorre la partida.
review-try = Probar otra vez desde aquí
review-play-on = Seguir contra la máquina
review-export = Guardar con comentarios
review-empty = Aquí no hay ninguna partida que repasar. Termina una, o abre un archivo desde la página de juego.
review-next-puzzle = Resolver un problema

## The analysis board

link-analysis = Analizar
analysis-title = Tablero de análisis de { $game }
analysis-first = Inicio
analysis-back = Atrás
analysis-next = Adelante
analysis-last = Final
analysis-flip = Girar
analysis-position = Posición
analysis-share = Compartir
analysis-values = Lo que vale cada jugada
analysis-values-about = En cada hoyo: la ventaja en semillas que cabe esperar al final, para quien juega. Si el resultado está demostrado: ✓ gana, = empata, ✗ pierde, con la diferencia si también lo está.
analysis-proven = El resultado de cada jugada está demostrado.
analysis-depth = Profundidad { $depth }
analysis-searching = Profundidad { $depth }, y subiendo…
analysis-variations = Variantes
analysis-main-line = Línea principal
analysis-variation = Desde la jugada { $number }: { $moves }
analysis-remove = Quitar esta variante
analysis-last-move = La última jugada, { $move }
analysis-file = Su línea principal sustituye a este análisis.
analysis-link = Un enlace a este análisis
analysis-copied = Enlace copiado.
analysis-afresh = Empezar de cero
position-title = Colocar una posición
position-total = Semillas colocadas: { $count } de { $total }.
position-turn = Le toca a
position-text = O pega una posición
position-use = Analizar esta posición
position-refused = El juego no puede estar así. Revisa el número de semillas.
