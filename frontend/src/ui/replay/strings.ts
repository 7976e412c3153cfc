import { catalogue } from "../catalogue";
import { locale } from "../language";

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
    progress: (step: number, last: number) => `${step.toLocaleString(locale)} of ${last.toLocaleString(locale)}`,
    speed: "Speed",
    times: (speed: number) => `${speed.toLocaleString(locale)}×`,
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
