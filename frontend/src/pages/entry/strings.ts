import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    name: "Name",
    password: "Password",
    login: {
      title: "Come in and play!",
      action: "Log in",
      otherText: "New here?",
      otherLink: "Make an account",
    },
    register: {
      title: "Pull up a chair!",
      action: "Make my account",
      otherText: "Been here before?",
      otherLink: "Log in",
    },
    nameHint: "Everyone sees it when you win. A nickname is best.",
    passwordHint: "8 characters or more. No e-mail needed.",
  },
});
