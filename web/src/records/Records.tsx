import type { RecordsCalcAnswer, GameEntry, SwissTiebreaksAnswer } from "topboard";
import { Calculator } from "../calculator/Calculator";
import { asExample, exampleKeys } from "../calculator/example";
import { ExampleHint } from "../calculator/ExampleHint";
import { OtherCalculator } from "../calculator/OtherCalculator";
import { gapIn, isWorking } from "../calculator/rounds";
import { useCalculatorForm } from "../calculator/useCalculatorForm";
import { useReply, type Asked } from "../library/useReply";
import type { Fields } from "../state/link";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { GameSettingField } from "../swiss/GameSettingField";
import { Blocks, Notes } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { formOfChanges } from "../ui/form";
import { Segments } from "../ui/Segments";
import { Rates } from "./Rates";
import { RecordList } from "./RecordList";
import "./records.css";
import { blankRow, entriesOf, fieldOf, isBlank, notationOf, rowsOf } from "./rows";

function exampleOf(game: GameEntry | undefined): Fields {
  const entries = game?.calculator?.example.join(";") ?? "";
  return asExample({ rules: game?.name ?? "", entries }, ["entries"]);
}

/** A link has a field for each of a game's settings, such as `floor`. */
function settingsIn(fields: Fields, game: GameEntry | undefined): string[] {
  return (
    game?.settings.flatMap(({ name }) => (fields[name] ? `${name}=${fields[name]}` : [])) ?? []
  );
}

/** The form is for a rival on the same points and asks for no score, so a blank one is no doubt. */
function takenAsLevel(asked: Asked<RecordsCalcAnswer>): Asked<RecordsCalcAnswer> {
  const { result } = asked;
  if (!result) return asked;
  const diagnostics = result.answer.diagnostics.filter(({ code }) => code !== "level-assumed");
  return { ...asked, result: { ...result, answer: { ...result.answer, diagnostics } } };
}

/** The calculator for card games: the opponents' records in, the mean of their rates out. */
export function Records({ reference }: { reference: SwissTiebreaksAnswer }) {
  const games = reference.games.filter(({ calculator }) => calculator?.takes === "records");
  const owner = useCalculatorForm("records", exampleOf(games[0]));
  const { fields } = owner;
  const rules = fields.rules || (games[0]?.name ?? "");
  const game = games.find(({ name }) => name === rules);
  const notation = notationOf(game?.calculator?.example ?? []);
  const own = rowsOf(fields.entries ?? "", notation);
  const rival = fields.rival ? rowsOf(fields.rival, notation) : [];
  const request = {
    command: "swiss calc",
    rules,
    entries: entriesOf(own, notation),
    rival: entriesOf(rival, notation),
    setting: settingsIn(fields, game),
  };
  const replied = takenAsLevel(useReply<RecordsCalcAnswer>(game ? request : null));
  const error = game
    ? (gapIn("entries", own.map(isBlank), 1, "record") ??
      gapIn("rival", rival.map(isBlank), 0, "record") ??
      replied.error)
    : { message: "choose one of the games" };
  const doubts = error ? undefined : replied.result?.answer.diagnostics;
  const form = formOfChanges(fields, owner.change, error, doubts);
  const list = { form, owner, notation };

  const chooseGame = (name: string) => {
    const next = games.find((other) => other.name === name);
    const unset = Object.fromEntries(game?.settings.map((setting) => [setting.name, ""]) ?? []);
    if (name === rules) return;
    if (exampleKeys(fields).length > 0) owner.change({ ...unset, ...exampleOf(next) });
    else if (notationOf(next?.calculator?.example ?? []).separator === notation.separator)
      owner.change({ ...unset, rules: name });
    else
      owner.discard("Cleared the figures", { ...unset, rules: name, entries: ";;;;", rival: "" });
  };
  const toggleRival = () => {
    const blanks = own.map(() => blankRow);
    if (rival.length > 0) owner.discard("Removed the rival", { rival: "" });
    else owner.change({ rival: fieldOf(blanks, notation) });
    guardAgainstDoubleTap();
  };
  const method = reference.tiebreaks.find(({ code }) => code === game?.calculator?.tiebreak);

  return (
    <Calculator
      title="Opponents' records"
      purpose="Your first tie-break in a card game, with the floor and byes counted as the rules say."
      other={<OtherCalculator view="buchholz">For chess</OtherCalculator>}
      presets={[
        { label: "Example", fields: exampleOf(game ?? games[0]) },
        { label: "Empty form", fields: { rules, entries: ";;;;" } },
      ]}
      form={owner}
      request={request}
      asked={{ ...replied, error }}
      summarise={({ answer }) => ({
        figure: answer.value_text,
        label: answer.tiebreak,
        detail: answer.rival ? answer.verdict : answer.tiebreak_name,
      })}
      picture={({ answer }) => <Rates answer={answer} />}
      working={({ answer, document }) => (
        <>
          <Notes answer={answer} />
          <Blocks blocks={document.blocks.filter(isWorking)} />
        </>
      )}
      help={
        <Fold title="How is it worked out?">
          <p class="sentence">{method?.meaning}</p>
          <p class="sentence">
            Give each opponent's results over the whole event, with your match against them and any
            bye of theirs. Leave out the knock-out rounds. For the later tie-breaks, enter the whole
            event under Open results.
          </p>
        </Fold>
      }
    >
      <Card title="Your event" action={<ExampleHint form={form} />}>
        <Segments
          bare
          label="Game"
          value={rules}
          options={games.map(({ name, title }) => ({ value: name, label: title }))}
          onChange={chooseGame}
        />
        <RecordList {...list} field="entries" whose="Round" />
        <Fold title="Settings" wanted={request.setting.length > 0}>
          {game?.settings.map((setting) => (
            <GameSettingField
              key={`${rules} ${setting.name}`}
              setting={setting}
              chosen={fields[setting.name] ?? ""}
              standing={setting.usual}
              error={form.errorAt("setting")}
              onChange={(value) => owner.change({ [setting.name]: value })}
            />
          ))}
        </Fold>
      </Card>
      <Card
        title={rival.length > 0 ? "A rival, level with you" : "Level with someone?"}
        action={
          <Button kind="quiet" icon={rival.length > 0 ? "close" : "plus"} onClick={toggleRival}>
            {rival.length > 0 ? "Remove rival" : "Add a rival"}
          </Button>
        }
      >
        {rival.length > 0 && <RecordList {...list} field="rival" whose="Rival's round" />}
      </Card>
    </Calculator>
  );
}
