import { catalogue } from "../ui/catalogue";

export const words = catalogue({
  en: {
    pageTitle: (page: string, site: string) => `${page} · ${site}`,
    skip: "Skip to the page",
    loggedInAs: (name: string) => `Logged in as ${name}`,
    pleaseLogIn: "Please log in",
    noWins: "No wins yet. Will yours be the first?",
    wonSomething: (name: string) => `${name} just won a game!`,
    withOthers: (notice: string, others: number) => `${notice} And ${others} more ${others === 1 ? "win" : "wins"}!`,
    cheer: (teeth: number) => `${teeth.toLocaleString()} teeth cleaned!`,
    cheerThanks: "Hooray for every brusher!",
    connectionDown: "Connection lost. Reconnecting…",
    pages: "Pages",
    menu: "Menu",
    play: "Play",
    scores: "Scores",
    about: "About",
    logIn: "Log in",
    account: "Account",
    footer: "No ads, no tracking. Just games.",
  },
});
