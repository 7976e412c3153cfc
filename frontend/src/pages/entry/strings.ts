import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    name: "Name",
    password: "Password",
    login: {
      title: "Come in and play!",
      action: "Log in",
    },
    register: {
      title: "Pull up a chair!",
      action: "Make my account",
      keeps: (guest: string) => `Everything you played as ${guest} comes with you.`,
    },
    closed: {
      title: "No new accounts",
      text: "This site is not taking new accounts just now. Ask whoever runs it.",
    },
    welcome: {
      match: { title: "You’re invited to a game!", action: "Join as a guest" },
      replay: { title: "Here’s a game to watch!", action: "Watch as a guest" },
      text: "No account needed. We’ll pick a fun name for you.",
      gone: "We could not find that game. Ask for a new link.",
    },
    playAsGuest: "Play as a guest",
    toRegister: { text: "New here?", link: "Make an account" },
    toLogin: { text: "Been here before?", link: "Log in" },
    nameHint: "Everyone sees it when you win. A nickname is best.",
    passwordHint: "8 characters or more. No e-mail needed.",
  },
});
