import { catalogue } from "../ui/catalogue";
import type { Schemas } from "./types";

export const problemWords = catalogue<Record<Schemas["ProblemCode"] | "network", string>>({
  en: {
    network: "We can’t reach the site. Check your connection, then try again.",
    malformed: "The site could not read that. Reload the page and try again.",
    invalid: "Something there is not quite right. Check it and try again.",
    too_large: "That is too big to send. Try something smaller.",
    not_json: "The site could not read that. Reload the page and try again.",
    not_found: "We could not find that. Check the link.",
    method_not_allowed: "This page is out of date. Reload it and try again.",
    cross_site: "That came from another address. Open the site at its own address and try again.",
    switched_off: "That is switched off on this site. Ask whoever runs it.",
    login_required: "Please log in to go on.",
    wrong_credentials: "That name and password don’t go together. Check both and try again.",
    account_disabled: "This account is disabled. Ask whoever runs the site.",
    admin_required: "Only an administrator can do that.",
    own_account: "That is your own account. Ask another administrator to do it.",
    last_admin: "The site needs an administrator. Make someone else one first.",
    link_expired: "This link has been used or has run out. Ask for a new one.",
    name_taken: "Someone already has that name. Try another.",
    rate_limited: "That was a lot of tries. Wait a minute, then try again.",
    not_your_seat: "That is another player’s move. Wait for your turn.",
    stale: "The game had already moved on. Have another look at the board.",
    illegal: "The rules don’t allow that. Try another move.",
    too_many_matches: "You have too many games going. Finish or resign one first.",
    busy: "The site is very busy. Try again in a moment.",
    disk_full: "The site has no room left, so that was not saved. Tell whoever runs it.",
    unavailable: "The site is taking a short break. Try again in a moment.",
    internal: "Something went wrong on our side. Please try again.",
  },
});

export const fieldWords = catalogue<Record<Schemas["FieldCode"], string>>({
  en: {
    required: "Please fill this in.",
    invalid: "This is not quite right. Please check it.",
    wrong_type: "This is the wrong kind of value. Please check it.",
    out_of_range: "This is too big or too small.",
    name_length: "Use 2 to 24 characters.",
    name_characters: "Use letters and digits, with single spaces, dots, hyphens or apostrophes between them.",
    name_taken: "Someone already has that name. Try another.",
    name_repeated: "Another player has this name. Change one of them.",
    color_repeated: "Another player has this colour. Pick a different one.",
    run_too_long: "A run this long fits in no row or column. Shorten it, or make the board bigger.",
    too_few_tokens: "Nobody would get that many tokens. Shorten the run, or make the board bigger.",
    password_length: "Use 8 to 128 characters.",
    password_common: "That one is too easy to guess. Try three unrelated words.",
    password_wrong: "That is not your password. Try again.",
    position_invalid: "The rules don’t allow that position. Change it and try again.",
    position_over: "That game is already over. Give both sides a move to make.",
  },
});
