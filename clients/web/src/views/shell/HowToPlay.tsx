import type { JSX } from "preact";
import { t } from "../../text";

export function HowToPlay(): JSX.Element {
  return (
    <div class="how-to-play">
      <p>{t().ruleSecret}</p>
      <p>
        <span class="fija" /> {t().ruleFija}
        <br />
        <span class="pica" /> {t().rulePica}
      </p>
      <dl class="example">
        <dt>{t().exampleSecret}</dt>
        <dd>
          <b>1</b>
          <b>2</b>
          <b>3</b>
          <b>4</b>
        </dd>
        <dt>{t().columns.guess}</dt>
        <dd>
          <b class="is-fija">1</b>
          <b>5</b>
          <b class="is-pica">4</b>
          <b class="is-pica">3</b>
        </dd>
      </dl>
      <p>
        {t().example} {t().ruleWin}
      </p>
      <p class="hint">{t().ruleMarks}</p>
    </div>
  );
}
