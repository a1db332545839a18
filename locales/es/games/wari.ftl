game-wari = Wari
game-wari-origin = África occidental y el Caribe
game-wari-tagline = El juego popular: cosecha doses y treses, y siembra hasta la otra fila siempre que puedas.
setting-wari-reach = Llegar a la otra fila
setting-wari-reach-on = Obligatorio siempre que se pueda
setting-wari-reach-off = Obligatorio solo si está vacía
reason-no-move-in-wari = No quedaba jugada, así que cada cual se queda con las semillas de su fila.
reason-repetition-in-wari = Se ha repetido la posición, así que cada cual se queda con las semillas de su fila.
