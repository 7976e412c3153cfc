import { type ReactElement, type ReactNode, useId, useRef } from "react";
import { t } from "../../lib/i18n";
import type { Schemas } from "../../session/types";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { describeProblem } from "../group/describeProblem";
import type { Roster } from "./useRoster";
import "./RosterFields.css";

/** A list of names, and what was understood of it. `promise` stands in for that while the list is empty. */
export function RosterFields({ roster, promise }: { roster: Roster; promise: string }): ReactElement {
  const { body, preview, problem } = roster;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const count = preview?.items.length ?? 0;
  return (
    <>
      <div className="field roster-list">
        <label htmlFor={id}>{t("roster.label")}</label>
        <textarea
          id={id}
          rows={Math.min(body.list.split("\n").length + 2, 8)}
          value={body.list}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="words"
          aria-describedby={`${id}-note`}
          onChange={({ target }) => roster.setList(target.value)}
        />
        <p id={`${id}-note`} className="field-note">
          {t("roster.hint")}
        </p>
        <Button onClick={() => picker.current?.click()}>{t("roster.file")}</Button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onChange={({ target }) => {
            if (target.files?.[0]) roster.readFile(target.files[0]);
            // Otherwise choosing the same file again, once it is mended, would do nothing.
            target.value = "";
          }}
        />
      </div>
      <div className="roster-reading">
        {preview && <Questions roster={roster} preview={preview} />}
        <ErrorText>{describeProblem(problem)}</ErrorText>
        {problem?.temporary && !preview && <Button onClick={roster.retry}>{t("kit.tryAgain")}</Button>}
        {preview ? <Names preview={preview} /> : !problem && <p className="group-note">{promise}</p>}
        <Button variant="primary" icon="check" disabled={!roster.ready} busy={roster.adding} onClick={roster.add}>
          {t("roster.add", { count })}
        </Button>
      </div>
    </>
  );
}

type Preview = Schemas["PlayerListPreview"];

function Questions({ roster, preview }: { roster: Roster; preview: Preview }): ReactElement {
  const { answers, skipKnown } = roster.body;
  return (
    <>
      {preview.questions.map(({ id, text, choices, answer }) => (
        <Question
          key={id}
          title={t(`roster.question.${id}`, { text })}
          chosen={answers?.[id] ?? answer}
          onChoose={(choice) => roster.answer(id, choice)}
          choices={choices.map((choice) => [
            choice.id,
            id === "heading"
              ? t("roster.heading", { choice: choice.id })
              : choice.sample.map((name, i) => (
                  <bdi key={i}>
                    {i > 0 && <span className="visually-hidden">, </span>}
                    {name}
                  </bdi>
                )),
          ])}
        />
      ))}
      {(preview.known > 0 || skipKnown !== undefined) && (
        <Question
          title={t("roster.known.title", { count: preview.known })}
          chosen={skipKnown === undefined ? undefined : String(skipKnown)}
          onChoose={(choice) => roster.setSkipKnown(choice === "true")}
          choices={[
            ["true", t("roster.known.skip")],
            ["false", t("roster.known.add")],
          ]}
        />
      )}
    </>
  );
}

interface QuestionProps {
  title: string;
  choices: readonly (readonly [id: string, label: ReactNode])[];
  chosen: string | undefined;
  onChoose: (id: string) => void;
}

function Question({ title, choices, chosen, onChoose }: QuestionProps): ReactElement {
  const id = useId();
  return (
    <div className="roster-question" role="radiogroup" aria-labelledby={id} data-open={chosen === undefined}>
      <p id={id}>{title}</p>
      {choices.map(([choice, label]) => (
        <label key={choice}>
          <input type="radio" name={id} checked={choice === chosen} onChange={() => onChoose(choice)} />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

function Names({ preview: { items, skipped, questions } }: { preview: Preview }): ReactElement {
  const asking = questions.some(({ answer }) => answer === undefined);
  return (
    <>
      <h3 aria-live="polite">{asking ? t("roster.asking") : t("roster.found", { count: items.length })}</h3>
      {items.length > 0 && (
        <ul className="roster-names">
          {items.map(({ name, numbered }) => (
            <li key={name} data-numbered={numbered}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      {items.some(({ numbered }) => numbered) && <p className="group-note">{t("roster.numbered")}</p>}
      {skipped.map(({ line, text }) => (
        <p key={line} className="group-note">
          {t("roster.skipped", { line, text })}
        </p>
      ))}
    </>
  );
}
