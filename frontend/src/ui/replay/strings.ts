import { catalogue } from "../catalogue";

export const words = catalogue({
  en: {
    start: "Start",
    startSpoken: "The starting position.",
    players: "Players",
    winner: "Winner",
    moves: "Moves",
    first: "First move",
    back: "Previous move",
    forward: "Next move",
    last: "Last move",
    play: "Play",
    pause: "Pause",
    slider: "Position in the game",
    progress: (step: number, last: number) => `${step.toLocaleString()} of ${last.toLocaleString()}`,
    speed: "Speed",
    times: (speed: number) => `${speed.toLocaleString()}×`,
    flip: "Flip the board",
    sound: "Sound",
    more: "More",
    share: "Share",
    shareTitle: "Share this replay",
    link: "Link",
    fromHere: "Open at this move",
    copy: "Copy link",
  },
});
