import type { Action, Schemas } from "../../api/types";
import { catalogue } from "../catalogue";
import { locale } from "../language";

export const reasonWords = catalogue<Record<Schemas["Reason"], string>>({
  en: {
    no_pieces: "Every piece was captured",
    no_moves: "No move was left",
    resignation: "By resignation",
    repetition: "The same position came up three times",
    no_progress: "Too many moves without progress",
    all_clean: "Every tooth was cleaned",
    rounds_won: "First to the target",
    board_full: "The board filled up",
    agreement: "Both players agreed",
    time: "The clock ran out",
    abandonment: "The other player left",
    aborted: "The match was called off",
  },
  es: {
    no_pieces: "Se capturaron todas las fichas",
    no_moves: "No quedaban jugadas",
    resignation: "Por abandono",
    repetition: "La misma posición se dio tres veces",
    no_progress: "Demasiadas jugadas sin avanzar",
    all_clean: "Todos los dientes quedaron limpios",
    rounds_won: "Llegó antes a la meta",
    board_full: "El tablero se llenó",
    agreement: "De mutuo acuerdo",
    time: "Se acabó el tiempo",
    abandonment: "El otro jugador se fue",
    aborted: "La partida se anuló",
  },
});

export const reactionWords = catalogue<Record<Schemas["Reaction"], string>>({
  en: {
    hello: "Hello!",
    good_luck: "Good luck!",
    nice_move: "Nice move!",
    oops: "Oops!",
    thinking: "Thinking…",
    good_game: "Good game!",
  },
  es: {
    hello: "¡Hola!",
    good_luck: "¡Suerte!",
    nice_move: "¡Buena jugada!",
    oops: "¡Uy!",
    thinking: "Pensando…",
    good_game: "¡Buena partida!",
  },
});

export const offerWords = catalogue({
  en: {
    offer_draw: {
      asked: "Your opponent offers a draw. Agree?",
      made: "Draw offered. Waiting for an answer…",
      declined: "Your draw offer was declined",
    },
    offer_takeback: {
      asked: "Your opponent asks for a takeback. Allow it?",
      made: "Takeback asked. Waiting for an answer…",
      declined: "Your takeback was declined",
    },
  },
  es: {
    offer_draw: {
      asked: "Tu rival ofrece tablas. ¿Aceptas empatar?",
      made: "Ofreciste tablas. Esperando respuesta…",
      declined: "Tu rival no aceptó las tablas",
    },
    offer_takeback: {
      asked: "Tu rival pide deshacer su jugada. ¿Aceptas?",
      made: "Pediste deshacer. Esperando respuesta…",
      declined: "Tu rival no aceptó deshacer",
    },
  },
});

export const exitWords = catalogue({
  en: {
    abort: {
      action: "Abort",
      title: (_name?: string) => "Abort this game?",
      text: "Nobody has moved, so nobody wins or loses.",
    },
    leave: {
      action: "Leave",
      title: (name?: string) => (name ? `Leave the game as ${name}?` : "Leave this game?"),
      text: "The others play on. You can watch, but cannot come back in.",
    },
    resign: {
      action: "Resign",
      title: (name?: string) => (name ? `Resign for ${name}?` : "Resign this game?"),
      text: "This ends the game and cannot be undone.",
    },
  },
  es: {
    abort: {
      action: "Anular",
      title: () => "¿Anular esta partida?",
      text: "Nadie ha movido, así que nadie gana ni pierde.",
    },
    leave: {
      action: "Salir",
      title: (name) => (name ? `¿Sacar a ${name} de la partida?` : "¿Sales de la partida?"),
      text: "Los demás siguen jugando. Podrás mirar, pero no volver a entrar.",
    },
    resign: {
      action: "Rendirse",
      title: (name) => (name ? `¿Se rinde ${name}?` : "¿Te rindes?"),
      text: "La partida termina y no se puede deshacer.",
    },
  },
});

/** Why the server would call an action illegal that the table had offered. */
export const refusalWords: Partial<Record<Action["type"], string>> = catalogue({
  en: {
    abort: "The game has begun, so it can’t be aborted.",
    claim: "You can’t claim the game yet. Try again in a moment.",
    offer_draw: "You can make one offer each move. Try after the next.",
    offer_takeback: "You can’t ask for that now. Try after your next move.",
    rematch: "This game can’t have a rematch. Start a new one from Play.",
  },
  es: {
    abort: "La partida ya empezó y no se puede anular.",
    claim: "Aún no puedes reclamar la victoria. Prueba en un momento.",
    offer_draw: "Puedes hacer una oferta por jugada. Prueba después de la siguiente.",
    offer_takeback: "Ahora no puedes pedirlo. Prueba después de tu próxima jugada.",
    rematch: "Esta partida no admite revancha. Empieza otra desde Jugar.",
  },
});

function timeControl(seconds: number, increment: number): string {
  return `${seconds % 60 === 0 ? seconds / 60 : `${seconds}s`}+${increment}`;
}

export const words = catalogue({
  en: {
    wins: (name: string) => `${name} wins!`,
    draw: "It’s a draw!",
    noGame: "No game this time",
    verdict: (headline: string, reason: string) => `${headline} ${reason}.`,
    playAgain: "Play again",
    seeScores: "See scores",
    replay: "Replay",
    rematch: "Rematch",
    toRematch: "Next game",
    rematchAsked: "You asked for a rematch…",
    wantRematch: (names: string[]) =>
      names.length === 1 ? `${names[0]} wants a rematch` : `Rematch? ${names.join(", ")} are in`,
    yourTurn: "Your turn!",
    you: "You",
    here: "Here",
    away: "Away",
    rated: "Rated",
    unrated: "Unrated",
    timeControl,
    firstMove: (time: string) => `First move within ${time}`,
    lowTime: "Your time is nearly up.",
    offline: "Offline: this board may be behind",
    watching: "You are watching",
    leftWatching: "You left, and are watching",
    left: (name: string) => `${name} left. The game goes on`,
    tookBack: "A move was taken back",
    tookBackRated: "Move taken back. The game is now unrated",
    undo: "Undo",
    hint: "Hint",
    askTakeback: "Ask for a takeback",
    takebackTitle: "Ask for a takeback?",
    takebackUnrates: "If your opponent agrees, this game becomes unrated.",
    ask: "Ask",
    askedRatedTakeback: "Allow your opponent a takeback? It makes the game unrated.",
    offerDraw: "Offer a draw",
    agreeDraw: "Agree a draw",
    drawTitle: "End the game as a draw?",
    yes: "Yes",
    no: "No",
    ok: "OK",
    opponentGone: "Your opponent has left the game.",
    claim: "Claim the win",
    saving: "Still saving your move…",
    moveTooLate: "Your move came too late: the game had moved on.",
    moveUnconfirmed: "We could not confirm your move. Check the board once you are back online.",
    moveRefused: (why: string) => `Your move was not saved. ${why}`,
    say: "Say",
    sayTitle: "Say something",
    said: (name: string, text: string) => `${name}: ${text}`,
    showReactions: "Show reactions",
  },
  es: {
    wins: (name) => `¡Gana ${name}!`,
    draw: "¡Empate!",
    noGame: "Esta vez no hubo partida",
    verdict: (headline, reason) => `${headline} ${reason}.`,
    playAgain: "Otra vez",
    seeScores: "Resultados",
    replay: "Repasar",
    rematch: "Revancha",
    toRematch: "Siguiente partida",
    rematchAsked: "Pediste la revancha…",
    wantRematch: (names) =>
      `${new Intl.ListFormat(locale).format(names)} ${names.length === 1 ? "quiere" : "quieren"} la revancha`,
    yourTurn: "¡Te toca!",
    you: "Tú",
    here: "Aquí",
    away: "Ausente",
    rated: "Puntuada",
    unrated: "Amistosa",
    timeControl,
    firstMove: (time) => `Empieza antes de ${time}`,
    lowTime: "Se te acaba el tiempo.",
    offline: "Sin conexión: puede faltar alguna jugada",
    watching: "Estás mirando",
    leftWatching: "Saliste y estás mirando",
    left: (name) => `${name} se fue. La partida sigue`,
    tookBack: "Se deshizo una jugada",
    tookBackRated: "Jugada deshecha. La partida ya no puntúa",
    undo: "Atrás",
    hint: "Pista",
    askTakeback: "Pedir deshacer",
    takebackTitle: "¿Pedir deshacer tu jugada?",
    takebackUnrates: "Si tu rival acepta, esta partida deja de puntuar.",
    ask: "Pedir",
    askedRatedTakeback: "¿Dejas que tu rival deshaga su jugada? La partida no puntuará.",
    offerDraw: "Ofrecer tablas",
    agreeDraw: "Acordar tablas",
    drawTitle: "¿Terminar la partida en empate?",
    yes: "Sí",
    no: "No",
    ok: "Entendido",
    opponentGone: "Tu rival dejó la partida.",
    claim: "Reclamar la victoria",
    saving: "Guardando tu jugada…",
    moveTooLate: "Tu jugada llegó tarde: la partida ya había avanzado.",
    moveUnconfirmed: "No pudimos confirmar tu jugada. Mira el tablero cuando vuelva la conexión.",
    moveRefused: (why) => `Tu jugada no se guardó. ${why}`,
    say: "Decir",
    sayTitle: "Di algo",
    said: (name, text) => `${name}: ${text}`,
    showReactions: "Mostrar reacciones",
  },
});
