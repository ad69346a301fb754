import type { ComponentChildren } from "preact";
import type { Result } from "../library/types";
import type { Asked } from "../library/useReply";
import type { Fields } from "../state/link";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { Headline, type Summary } from "./Headline";
import { PresetPicker, type Preset } from "./PresetPicker";
import { Share } from "./Share";

interface Props<Answer> {
  title: string;
  purpose: string;
  link: string;
  presets: readonly Preset[];
  fields: Fields;
  onChange: (fields: Fields) => void;
  asked: Asked<Answer>;
  summarise: (result: Result<Answer>) => Summary;
  picture: (result: Result<Answer>) => ComponentChildren;
  working: (result: Result<Answer>) => ComponentChildren;
  actions?: ComponentChildren;
  help: ComponentChildren;
  /** The form. */
  children: ComponentChildren;
}

/** The layout of both calculators: the form, and its answer always in view. */
export function Calculator<Answer>(props: Props<Answer>) {
  const { asked } = props;
  return (
    <div class="calculator">
      <div class="title">
        <div>
          <h1>{props.title}</h1>
          <p>{props.purpose}</p>
        </div>
        <PresetPicker presets={props.presets} fields={props.fields} onChange={props.onChange} />
      </div>
      <div class="question stack">{props.children}</div>
      <div class="answer">
        <Headline asked={asked} summary={asked.result && props.summarise(asked.result)} />
        <div class="picture card">
          <Current asked={asked}>{props.picture}</Current>
        </div>
        <Card title="The working">
          <Current asked={asked}>{props.working}</Current>
          <div class="cluster actions">
            <Share link={props.link} />
            {props.actions}
          </div>
        </Card>
        <section class="help folds" aria-label="Help">
          {props.help}
        </section>
      </div>
    </div>
  );
}
