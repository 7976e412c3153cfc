import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "Connect-X",
    blurb: "Drop tokens and line them up. Two to five players.",
    open: "Play together",
    online: "Play online",
    won: (user: string) => `${user} won a game of Connect-X!`,
    wonAtBoard: (color: string, host: string) => `${color} won Connect-X at ${host}’s board!`,
    categories: { standard: "Four in a row, 7×6" },
    outcomes: { won: "Won", drawn: "Drawn", lost: "Lost" },
    against: (names: string) => `vs ${names}`,
    board: (columns: number, rows: number, connect: number) => `${columns}×${rows}, connect ${connect}`,
    timer: (seconds: number) => `${seconds} s a turn`,
    target: (rounds: number) => `first to ${rounds}`,
    rounds: (tally: readonly number[]) => `Rounds ${tally.join("–")}`,
  },
  es: {
    title: "Conecta-X",
    blurb: "Suelta fichas y ponlas en línea. De dos a cinco jugadores.",
    open: "Jugar juntos",
    online: "Jugar en línea",
    won: (user) => `¡${user} ganó una partida de Conecta-X!`,
    wonAtBoard: (color, host) => `¡${color} ganó a Conecta-X en el tablero de ${host}!`,
    categories: { standard: "Cuatro en línea, 7×6" },
    outcomes: { won: "Victoria", drawn: "Empate", lost: "Derrota" },
    against: (names) => `contra ${names}`,
    board: (columns, rows, connect) => `${columns}×${rows}, ${connect} en línea`,
    timer: (seconds) => `${seconds} s por turno`,
    target: (rounds) => `a ${rounds} ${rounds === 1 ? "ronda" : "rondas"}`,
    rounds: (tally) => `Rondas ${tally.join("–")}`,
  },
});
