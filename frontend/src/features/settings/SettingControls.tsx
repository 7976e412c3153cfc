// A control for each kind of setting. Each takes the setting's key as `name`, saves by itself, and says how that went.
import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from "react";
import { rich, t } from "../../lib/i18n";
import { useHeldFor } from "../../lib/useHeldFor";
import { Button } from "../../ui/Button";
import { ErrorText, Field } from "../../ui/Field";
import { Icon, type IconName } from "../../ui/Icon";
import { type Option, Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { Pending } from "../request/Failure";
import { type Setting, settingsQuery, useSetting } from "./useSetting";
import "./SettingControls.css";

const savedShownMs = 4_000;

/** Shows its controls once the settings are known. */
export function WithSettings({ children }: { children: ReactNode }): ReactNode {
  const { data, error, refetch } = useQuery(settingsQuery);
  return data ? children : <Pending error={error} onRetry={refetch} />;
}

interface GroupProps {
  title: string;
  icon: IconName;
  children: ReactNode;
}

export function SettingGroup({ title, icon, children }: GroupProps): ReactElement {
  const id = useId();
  return (
    <section className="setting-group card" aria-labelledby={id}>
      <h2 id={id}>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}

interface RowProps {
  setting: Pick<Setting, "lock" | "saved" | "error">;
  hint?: ReactNode;
  children: ReactNode;
}

/** Surrounds a control with its hint and its news, and disables it if the setting is locked. */
export function SettingRow({ setting: { lock, saved, error }, hint, children }: RowProps): ReactElement {
  const id = useId();
  const stale = useHeldFor(saved, savedShownMs);
  return (
    <div className="setting">
      <fieldset disabled={Boolean(lock)} aria-describedby={id}>
        {children}
      </fieldset>
      <ErrorText>{error}</ErrorText>
      <div id={id} className="setting-notes">
        {hint && <p>{hint}</p>}
        {lock && (
          <p className="setting-lock">
            <Icon name="lock" />
            <span>
              {rich(`settings.lockedBy.${lock.by}`, { name: lock.name, code: (text) => <code>{text}</code> })}
            </span>
          </p>
        )}
      </div>
      <p className="setting-saved" role="status">
        {saved && !stale && (
          <span>
            <Icon name="check" />
            {t("settings.saved")}
          </span>
        )}
      </p>
    </div>
  );
}

interface ControlProps {
  name: string;
  label: string;
  hint?: ReactNode;
}

export function SettingSwitch({ name, label, hint }: ControlProps): ReactElement {
  const setting = useSetting(name);
  return (
    <SettingRow setting={setting} hint={hint}>
      <Switch label={label} checked={setting.value === "on"} onChange={(on) => setting.save(on ? "on" : "off")} />
    </SettingRow>
  );
}

/** A value that is not among the options, such as one from a flag, is shown as it is spelt. */
export function SettingSelect({ name, label, hint, options }: ControlProps & { options: Option[] }): ReactElement {
  const setting = useSetting(name);
  const { value } = setting;
  const shown: Option[] = options.some(([offered]) => offered === value) ? options : [...options, [value, value]];
  return (
    <SettingRow setting={setting} hint={hint}>
      <Select label={label} value={value} options={shown} onChange={(chosen) => setting.save(chosen)} />
    </SettingRow>
  );
}

type TextProps = ControlProps & Pick<ComponentProps<"input">, "inputMode" | "placeholder" | "dir">;

/** What is typed stays until it has been saved, whatever the server or another administrator says meanwhile. */
export function SettingText({ name, label, hint, ...input }: TextProps): ReactElement {
  const setting = useSetting(name);
  const [draft, setDraft] = useState<string>();
  const unsaved = draft !== undefined && (draft !== setting.value || setting.saving);
  return (
    <SettingRow setting={setting} hint={hint}>
      <form
        className="setting-text"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (unsaved && !setting.saving) setting.save(draft, () => setDraft(undefined));
        }}
      >
        <Field
          {...input}
          label={label}
          value={draft ?? setting.value}
          autoComplete="off"
          aria-invalid={Boolean(setting.error)}
          onChange={({ target }) => {
            setDraft(target.value);
            setting.forget();
          }}
        />
        {unsaved && (
          <Button type="submit" variant="primary" busy={setting.saving}>
            {t("settings.save")}
          </Button>
        )}
      </form>
    </SettingRow>
  );
}
