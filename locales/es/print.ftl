## On paper

print-store = Granero de { $side }
print-captures = Cosecha de { $side }
print-stock = Reserva de { $side }
print-ruma = Ruma
print-sheet = Hoja { $sheet } de { $sheets }: fila { $row }, columna { $column }
print-join = Corta cada hoja por su borde recto de trazos y pégala sobre la vecina, casando las dianas.
print-ruler = Imprime al 100 %: esta línea mide 5 cm.
print-changes = Lo que cambia en este tablero
print-sources = La página de reglas de este juego en Siembra cuenta qué fuentes seguimos y qué es reconstrucción.
print-size =
    { $sheets ->
        [one] El tablero mide { $width } × { $height } mm y ocupa una hoja.
       *[other] El tablero mide { $width } × { $height } mm y ocupa { $sheets } hojas.
    }

## The page

menu-print = Haz tu tablero
print-title = Haz tu propio tablero
print-lead = Cualquier juego a tamaño real, con sus semillas iniciales y sus reglas en una página. Como semillas valen garbanzos o piedrecitas.
print-game = Juego
print-style = Aspecto
print-style-plain = Liso
print-style-border = Para colorear
print-style-foam = Para goma eva
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-paper-whole = De una pieza
print-pitch = Tamaño de los hoyos
print-pitch-small = Pequeño
print-pitch-usual = Normal
print-pitch-large = Grande
print-pdf = Descargar PDF
print-svg = Descargar SVG
print-preview = El tablero tal como se imprimirá
print-about = Imprime al 100 %, sin «ajustar a la página». Si el tablero no cabe, sale en varias hojas con marcas para unirlas. «De una pieza» es solo el tablero, para un plóter o una cortadora.
