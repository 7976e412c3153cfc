import { catalogue } from "../../ui/catalogue";
import type { Variant } from "./rules/variants";

const variants = catalogue<Record<Variant, string>>({
  en: { english: "English", international: "International", russian: "Russian", brazilian: "Brazilian", pool: "Pool" },
  es: {
    english: "Inglesas",
    international: "Internacionales",
    russian: "Rusas",
    brazilian: "Brasileñas",
    pool: "Pool",
  },
});

export const words = catalogue({
  en: {
    title: "Checkers",
    blurb: "Hop, jump and get crowned. Two players, near or far.",
    playHere: "Play together",
    more: "Online and more",
    setUp: "Set up a game",
    setUpHint: "Choose the rules, the seats and a clock.",
    howToPlay: [
      "Black goes first. Move a checker one square diagonally forward: drag it, or tap it and then tap a dot.",
      "Jump over the other side’s checker to the empty square behind it, and it is captured.",
      "If you can jump, you must. If the same checker can jump again, it keeps going.",
      "A checker that reaches the far row is crowned, and that ends the move. A king moves and jumps backward too.",
      "You win when the other side has no checker left, or no move.",
      "It is a draw when a position comes up three times, or after 40 moves each with only kings moving and no capture.",
      "Those are the English rules. Set up a game to play International, Russian, Brazilian or pool, or to make jumps optional.",
      "With a keyboard, the arrow keys go from square to square, Enter picks and places, and Escape lets go.",
    ],
    variants,
    rules: (variant: Variant, optionalCaptures: boolean) =>
      `${variants[variant]} rules${optionalCaptures ? ", optional captures" : ""}`,
    under: (rules: string, hint: string) => `${rules}. ${hint}`,
    setPosition: "Set position",
    won: (user: string) => `${user} won a game of checkers!`,
    wonAtBoard: (color: string, host: string) => `${color} won at ${host}’s board!`,
  },
  es: {
    title: "Damas",
    blurb: "Avanza, salta y corona. Para dos, de cerca o de lejos.",
    playHere: "Jugar juntos",
    more: "En línea y más",
    setUp: "Preparar una partida",
    setUpHint: "Elige las reglas, los asientos y el reloj.",
    howToPlay: [
      "Empiezan las negras. Mueve una ficha una casilla en diagonal hacia delante: arrástrala, o tócala y luego toca un punto.",
      "Salta sobre una ficha rival hasta la casilla vacía de detrás, y la capturas.",
      "Si puedes capturar, debes hacerlo. Si la misma ficha puede capturar otra vez, sigue saltando.",
      "La ficha que llega a la última fila corona, y ahí termina la jugada. Una dama también mueve y captura hacia atrás.",
      "Ganas cuando tu rival se queda sin fichas o sin jugadas.",
      "Son tablas (un empate) si una posición se da tres veces, o tras 40 jugadas por bando solo con damas y sin capturas.",
      "Esas son las damas inglesas. Prepara una partida para jugar a las internacionales, rusas, brasileñas o pool, o para que capturar sea opcional.",
      "Con el teclado, las flechas van de casilla en casilla, Enter elige y coloca, y Escape suelta.",
    ],
    variants,
    rules: (variant, optionalCaptures) =>
      `Damas ${variants[variant].toLowerCase()}${optionalCaptures ? ", captura opcional" : ""}`,
    under: (rules, hint) => `${rules}. ${hint}`,
    setPosition: "Posición preparada",
    won: (user) => `¡${user} ganó una partida de damas!`,
    wonAtBoard: (color, host) => `¡${color} ganó en el tablero de ${host}!`,
  },
});
