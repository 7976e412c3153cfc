import { catalogue } from "../../ui/catalogue";

const started = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const words = catalogue({
  en: {
    title: "What shall we play?",
    unfinished: "Carry on playing",
    players: (names: string[]) => names.join(" vs "),
    toMove: (name: string) => `${name} to move`,
    yourTurn: "Your turn",
    waitingFor: (name: string) => `Waiting for ${name}`,
    freeSeats: (free: number) => (free === 1 ? "Waiting for a player" : `Waiting for ${free} players`),
    resting: "Ready to go on",
    lobby: "Join a game",
    pickOne: "Pick one to take a seat.",
    nobodyWaits: "Nobody is waiting just now. Start a quick match from a game’s card, and others will see it here.",
    hostedBy: (game: string, host: string) => `${game} with ${host}`,
    started: (game: string, at: Date) => `${game} · ${started.format(at)}`,
  },
});
