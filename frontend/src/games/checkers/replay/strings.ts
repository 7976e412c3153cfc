import { catalogue } from "../../../ui/catalogue";
import { locale } from "../../../ui/language";

export const words = catalogue({
  en: {
    board: "Replay board",
    playFromHere: "Play from here",
    download: "Download PDN",
    left: (count: number) => `${count.toLocaleString(locale)} left`,
  },
});
