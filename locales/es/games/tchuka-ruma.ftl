game-tchuka-ruma = Tchuka Ruma
game-tchuka-ruma-origin = Los libros de pasatiempos; su origen es incierto
game-tchuka-ruma-tagline = Un solitario: lleva todas las semillas a la Ruma sin terminar nunca en un hoyo vacío.
setting-tchuka-ruma-pits = Hoyos
setting-tchuka-ruma-seeds = Semillas en cada hoyo
reason-all-in-ruma = Todas las semillas están en la Ruma.
reason-empty-landing = La última semilla ha caído en un hoyo vacío.
