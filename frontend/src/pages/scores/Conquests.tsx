import type { ReactElement } from "react";
import type { ScoreCardProps } from "../../games/game";
import { Character } from "../../ui/computer/Character";
import { levels } from "../../ui/computer/levels";
import { characterWords } from "../../ui/computer/strings";
import { Icon } from "../../ui/Icon";
import { locale } from "../../ui/language";
import { words } from "./strings";
import "./Conquests.css";

/** The computer's characters, with my wins over each. One that I have not beaten yet is pale. */
export function Conquests({ total }: ScoreCardProps): ReactElement {
  return (
    <ul className="conquests" aria-label={words.conquests}>
      {levels.map((level) => {
        const { won = 0, played = 0 } = total?.computer.find((record) => record.level === level) ?? {};
        const { name } = characterWords[level];
        return (
          <li key={level} data-beaten={won > 0}>
            <Character level={level} mood={won > 0 ? "amazed" : "happy"} />
            {name}
            <b aria-hidden="true">
              {won > 0 && <Icon name="crown" />}
              {won.toLocaleString(locale)}
            </b>
            <span className="visually-hidden">{words.winsOver(won, played)}</span>
          </li>
        );
      })}
    </ul>
  );
}
