import type { Action, Color, Schemas } from "../../api/types";
import { catalogue } from "../catalogue";

export const colorWords = catalogue<Record<Color, string>>({
  en: { red: "Red", black: "Black", pink: "Pink", yellow: "Yellow", blue: "Blue", green: "Green", purple: "Purple" },
});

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
});

export const exitWords = catalogue({
  en: {
    abort: {
      action: "Abort",
      title: (_name: string) => "Abort this game?",
      text: "Nobody has moved, so nobody wins or loses.",
    },
    leave: {
      action: "Leave",
      title: (name: string) => `Leave the game as ${name}?`,
      text: "The others play on. You can watch, but cannot come back in.",
    },
    resign: {
      action: "Resign",
      title: (name: string) => `Resign for ${name}?`,
      text: "This ends the game and cannot be undone.",
    },
  },
});

/** Why the server would call an action illegal that the table had offered. */
export const refusalWords = catalogue<Partial<Record<Action["type"], string>>>({
  en: {
    abort: "The game has begun, so it can’t be aborted.",
    claim: "You can’t claim the game yet. Try again in a moment.",
    offer_draw: "You can make one offer each move. Try after the next.",
    offer_takeback: "You can’t ask for that now. Try after your next move.",
    rematch: "This game can’t have a rematch. Start a new one from Play.",
  },
});

export const words = catalogue({
  en: {
    freeSeat: "Free seat",
    formerPlayer: "A former player",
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
    timeControl: (seconds: number, increment: number) =>
      `${seconds % 60 === 0 ? seconds / 60 : `${seconds}s`}+${increment}`,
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
});
