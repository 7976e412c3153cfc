import { catalogue } from "../../../ui/catalogue";

export const words = catalogue({
  en: {
    board: "Replay board",
    left: (count: number) => `${count.toLocaleString()} left`,
  },
});
