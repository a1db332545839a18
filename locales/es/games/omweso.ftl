game-omweso = Omweso
game-omweso-origin = Uganda
game-omweso-tagline = Siembras encadenadas, cosechas que se resiembran desde donde saliste y una sorpresa marcha atrás.
setting-omweso-reverse = Cosechar marcha atrás
setting-omweso-reverse-on = Se puede desde tus cuatro hoyos de la izquierda
setting-omweso-reverse-off = No se puede
setting-omweso-emitwe-ebiri = Cosechar en los dos extremos en una jugada
setting-omweso-emitwe-ebiri-on = Gana en el acto (emitwe-ebiri)
setting-omweso-emitwe-ebiri-off = Es una cosecha más
setting-omweso-setup = Colocación inicial
setting-omweso-setup-fixed = Cuatro semillas en cada hoyo trasero
setting-omweso-setup-free = Cada cual coloca sus semillas

refusal-set-up-first = Primero coloca tus semillas: elige un hoyo y cuántas poner en él.
refusal-set-up-over = Ya no quedan semillas por colocar.
refusal-wrong-reverse = Escribe r o f por cada cosecha marcha atrás que ofrezca la jugada, y ninguna más.
reason-emitwe-ebiri = Emitwe-ebiri: una sola jugada ha cosechado en los dos extremos del tablero.
reason-repetition-in-omweso = { reason-repetition-in-bao }
note-emitwe-ebiri = Han caído las dos cabezas.

prompt-place = Coloca tus semillas: elige un hoyo.
choice-place = Poner semillas aquí
prompt-amount = ¿Cuántas semillas pones en este hoyo?
choice-amount = Semillas que pones
prompt-forward = Puedes cosechar marcha atrás. ¿Hacia dónde siembras?
prompt-reverse = { prompt-forward }
choice-forward = Seguir adelante
choice-reverse = Cosechar marcha atrás
