import { catalogue } from "../../../ui/catalogue";

export const words = catalogue({
  en: {
    board: "Replay board",
    playFromHere: "Play from here",
    download: "Download PDN",
    left: (count: number) => `${count.toLocaleString()} left`,
  },
});
