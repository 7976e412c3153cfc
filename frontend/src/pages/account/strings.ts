import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "Account",
    hello: (name: string) => `Hello, ${name}!`,
    logOut: "Log out",
    changePassword: "Change password",
    oldPassword: "Current password",
    newPassword: "New password",
    newPasswordHint: "8 characters or more. Your other devices will be logged out.",
    changed: "Your password is changed.",
    leaving: "Leaving for good?",
    deleteAccount: "Delete my account",
    deleteWarning: "Your name and your scores will be gone, and this cannot be undone.",
    password: "Password",
    deleteHint: "Type it to show that it is really you.",
    deleteForGood: "Delete it for good",
  },
});
