import { catalogue } from "../../ui/catalogue";

const started = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const words = catalogue({
  en: {
    title: "What shall we play?",
    unfinished: "Carry on playing",
    players: (names: string[]) => names.join(" vs "),
    toMove: (name: string) => `${name} to move`,
    waiting: "Waiting for a player",
    started: (game: string, at: Date) => `${game} · ${started.format(at)}`,
  },
});
