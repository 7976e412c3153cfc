import { catalogue } from "../../../ui/catalogue";

export const words = catalogue({
  en: {
    form: "Options",
    movesFirst: "moves first",
    optionalCaptures: "House rule: optional captures",
    houseRuleUnrated: "Games with a house rule are not rated.",
    clock: "Clock",
    custom: "Custom",
    fields: { minutes: "Minutes each", increment: "Seconds a move" },
    range: (min: number, max: number) => `${min} to ${max}`,
    outOfRange: (min: number, max: number) => `Use a whole number from ${min} to ${max}.`,
    start: "Start",
  },
});
