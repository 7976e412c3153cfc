import { catalogue } from "./catalogue";

export const words = catalogue({
  en: {
    close: "Close",
    cancel: "Cancel",
    more: "More",
    copied: "Copied",
    notCopied: "Could not copy",
    sound: "Sound",
    showPassword: "Show password",
    loading: "Loading…",
    tryAgain: "Try again",
    errorTitle: "Oops, that didn’t work",
    offlineTitle: "No connection",
    teethCleaned: (teeth: number) => `${teeth.toLocaleString()} teeth cleaned together`,
    teethGoal: (goal: number) => `Next cheer: ${goal.toLocaleString()}`,
    teethToGo: (teeth: number) => `${teeth} to go`,
  },
});
