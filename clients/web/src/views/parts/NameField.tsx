import type { JSX } from "preact";
import { saveName, typedName } from "../../state/ownProfile";
import { t } from "../../text";

export function NameField({ required }: { required?: boolean }): JSX.Element {
  const name = typedName();
  return (
    <label>
      {t().yourName}
      <input
        name="name"
        autocomplete="nickname"
        maxLength={40}
        required={required}
        placeholder={required ? undefined : t().optional}
        value={name.value}
        onInput={(event) => (name.value = event.currentTarget.value)}
        onChange={saveName}
      />
    </label>
  );
}
