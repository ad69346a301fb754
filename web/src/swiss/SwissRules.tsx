import type { SwissRankAnswer, SwissTiebreaksAnswer } from "topboard";
import { listOf, withSetting } from "../results/openEvent";
import type { Opened } from "../results/useOpened";
import { SelectField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { Segments } from "../ui/Segments";
import { GameSettingField } from "./GameSettingField";
import { settingsOfGame, type Play } from "./play";
import { CutExceptionField, ScaleField } from "./ScoringFields";
import { TiebreakList } from "./TiebreakList";
import type { SwissEvent } from "./useSwissEvent";

interface Props {
  opened: Opened;
  form: Form;
  reference: SwissTiebreaksAnswer;
  answer: SwissRankAnswer | undefined;
  play: Play;
  event: Pick<SwissEvent, "ranksPlayers" | "looksAtPlayers">;
}

function GameField({ opened, reference, play }: Props) {
  const choose = (game: string) => {
    // With no rule set at all, a file would be taken for its own game again.
    const rules = game || (opened.event.entered ? "" : (reference.rule_sets[0]?.name ?? ""));
    opened.updateWithUndo("Changed the game", {
      settings: { ...opened.event.settings, ...settingsOfGame(rules) },
    });
  };
  return (
    <SelectField
      label="Game"
      hint={play.game?.use}
      value={play.game?.name ?? ""}
      options={[
        { value: "", label: "Chess" },
        ...reference.games.map(({ name, title }) => ({ value: name, label: title })),
      ]}
      onChange={choose}
    />
  );
}

function RuleSetField({ form, reference, answer, play, event }: Props) {
  const rules = form.bind("rules", answer?.rules ?? reference.rule_sets[0]?.name);
  const ofTeams = play.boards !== undefined || event.ranksPlayers;
  const isForTeams = (name: string) => reference.team_rule_sets?.some((set) => set.name === name);
  const others = reference.site_rule_sets.filter(
    ({ name }) => Boolean(isForTeams(name)) === ofTeams,
  );
  const ruleSets = [...reference.rule_sets, ...others];
  return (
    <SelectField
      {...rules}
      label="Rule set"
      hint={ruleSets.find(({ name }) => name === rules.value)?.meaning}
      options={ruleSets.map(({ name, title }) => ({ value: name, label: title }))}
    />
  );
}

function GameSettings({ opened, form, answer, play }: Props) {
  const { settings } = opened.event;
  return play.game?.settings.map((setting) => {
    const prefix = `${setting.name}=`;
    const chosen = listOf(settings.setting).findLast((text) => text.startsWith(prefix));
    const inForce = answer?.settings.find(({ name }) => name === setting.name)?.value;
    return (
      <GameSettingField
        key={setting.name}
        setting={setting}
        chosen={chosen?.slice(prefix.length) ?? ""}
        standing={inForce ?? setting.usual}
        error={form.errorAt("setting")}
        onChange={(value) => opened.setSettings(withSetting(settings, prefix + value))}
      />
    );
  });
}

const primaryScores = [
  { value: "mp", label: "Match points" },
  { value: "gp", label: "Game points" },
];

function TeamScores({ form, answer, play }: Props) {
  const teams = answer?.team_event;
  return (
    <>
      {play.boards !== 0 && (
        <Segments
          {...form.bind("primary", teams?.primary ?? "mp")}
          label="Rank first by"
          options={primaryScores}
        />
      )}
      <ScaleField
        {...form.bind("match_scoring")}
        label="Match points for a win, a draw and a loss"
        scale={teams?.match_scoring}
      />
    </>
  );
}

function scoringLabel({ game, boards }: Play): string | undefined {
  if (boards !== undefined) return "Points on a board for a win, a draw and a loss";
  return game?.numbers === "scored-games" ? "Points for each game won, drawn and lost" : undefined;
}

export function SwissRules(props: Props) {
  const { opened, form, reference, answer, play, event } = props;
  const round = form.bind("round");
  const rounds = Array.from({ length: answer?.rounds ?? 0 }, (_, index) => String(index + 1));
  const ofTeams = play.boards !== undefined;
  const hasSettings = listOf(opened.event.settings.setting).length > 0;
  return (
    <>
      {!ofTeams && !event.ranksPlayers && <GameField {...props} />}
      {!play.game && <RuleSetField {...props} />}
      {ofTeams && <TeamScores {...props} />}
      <SelectField
        {...round}
        // An assumed result may be for a round that is now left out.
        onChange={(value) => opened.setSettings({ round: value, assume: [] })}
        label="Standings after"
        options={[
          { value: "", label: "The latest round" },
          ...rounds.map((value) => ({ value, label: `Round ${value}` })),
        ]}
      />
      {!event.looksAtPlayers && <TiebreakList {...{ form, reference, answer, play }} />}
      <Fold
        title="More settings"
        gist={play.game?.settings.map(({ title }) => title).join(" · ")}
        wanted={hasSettings || form.uses("scoring", "no_cut_exception", "system")}
      >
        <GameSettings {...props} />
        <ScaleField
          {...form.bind("scoring")}
          label={scoringLabel(play)}
          scale={play.game?.scale ?? answer?.team_event?.board_scoring ?? answer?.scoring}
        />
        {!play.game && (
          <>
            <CutExceptionField form={form} />
            <SelectField
              {...form.bind("system", answer?.system)}
              label="Kind of event"
              options={[
                { value: "swiss", label: "Swiss" },
                { value: "round-robin", label: "Round robin" },
              ]}
            />
          </>
        )}
      </Fold>
    </>
  );
}
