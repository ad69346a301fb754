import type { ComponentChildren } from "preact";
import type { Block, Result } from "topboard";
import type { Request } from "../library/types";
import type { Asked } from "../library/useReply";
import { fragmentOf } from "../state/link";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { Send } from "../ui/Send";
import { exampleKeys } from "./example";
import { Headline, type Summary } from "./Headline";
import { PresetPicker, type Preset } from "./PresetPicker";
import type { CalculatorForm } from "./useCalculatorForm";

interface Props<Answer> {
  title: string;
  purpose: string;
  /** A link to the same calculator for another game. */
  other?: ComponentChildren;
  presets: readonly Preset[];
  form: CalculatorForm;
  request: Request;
  asked: Asked<Answer>;
  summarise: (result: Result<Answer>) => Summary;
  picture: (result: Result<Answer>) => ComponentChildren;
  working: (result: Result<Answer>) => ComponentChildren;
  /** What else can be done with the reader's own answer. */
  actions?: ComponentChildren;
  help: ComponentChildren;
  /** The form's fields. */
  children: ComponentChildren;
}

const exampleRemark: Block = {
  type: "paragraph",
  id: "example",
  mark: "none",
  text: "These figures are an example.",
};

/** Typing then replaces an example's figure, and does not add digits to it. */
function selectField({ target }: Event) {
  if (target instanceof HTMLInputElement && target.type === "text") target.select();
}

/** The layout of every calculator: the form, and its answer always in view. */
export function Calculator<Answer>(props: Props<Answer>) {
  const { asked, form } = props;
  const isExample = exampleKeys(form.fields).length > 0;
  const result = asked.error ? undefined : asked.result;
  const onEnterField = isExample ? selectField : undefined;
  return (
    <div class="calculator">
      <div class="title">
        <div>
          <h1>{props.title}</h1>
          <p>{props.purpose}</p>
          {props.other}
        </div>
        <PresetPicker presets={props.presets} form={form} />
      </div>
      <div class="question stack" onFocusIn={onEnterField} onClick={onEnterField}>
        {props.children}
      </div>
      <div class="answer">
        <Headline asked={asked} summary={result && props.summarise(result)} isExample={isExample} />
        <div class="picture card">
          <Current asked={asked}>{props.picture}</Current>
          {asked.error && <p class="hint">The picture comes with the answer.</p>}
        </div>
        {result && (
          <Card title="The working">
            <Current asked={asked}>{props.working}</Current>
            <Send
              name={form.view}
              result={result}
              request={props.request}
              blocks={isExample ? [exampleRemark, ...result.document.blocks] : undefined}
              link={fragmentOf(form.view, form.fields)}
            >
              {!isExample && props.actions}
            </Send>
          </Card>
        )}
        <section class="help folds" aria-label="Help">
          {props.help}
        </section>
      </div>
    </div>
  );
}
