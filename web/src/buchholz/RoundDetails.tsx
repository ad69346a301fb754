import type { UnplayedKind } from "topboard";
import { Button } from "../ui/Button";
import { CheckField, TextField } from "../ui/fields";
import { hasOpponent, type Round } from "./rounds";

interface Props {
  round: Round;
  kinds: readonly UnplayedKind[];
  onChange: (changes: Partial<Round>) => void;
  onRemove: () => void;
}

/** The rarer facts of a round, and the ways to overrule what the rule set makes of it. */
export function RoundDetails({ round, kinds, onChange, onRemove }: Props) {
  const unplayed = kinds.find(({ kind }) => kind === round.kind);
  const bind = (key: keyof Round) => ({
    value: round[key],
    onChange: (value: string) => onChange({ [key]: value }),
  });
  const uncapped = round.cap === "none";
  return (
    <div class="details stack">
      {hasOpponent(round.kind) && (
        <TextField
          {...bind("left")}
          label="Rounds the opponent left early"
          keyboard="numeric"
          placeholder="0"
        />
      )}
      {unplayed && (
        <>
          <div class="abreast">
            <TextField
              {...bind("points")}
              label="Points awarded"
              keyboard="decimal"
              placeholder="As usual"
            />
            {!uncapped && (
              <TextField
                {...bind("cap")}
                label="Counts at most"
                keyboard="decimal"
                placeholder="By the rules"
              />
            )}
          </div>
          <div class="abreast">
            <CheckField
              label="Voluntary"
              value={String(round.voluntary ? round.voluntary === "yes" : unplayed.voluntary)}
              onChange={(on) => bind("voluntary").onChange(on ? "yes" : "no")}
            />
            <CheckField
              label="No cap"
              value={String(uncapped)}
              onChange={(on) => bind("cap").onChange(on && "none")}
            />
          </div>
        </>
      )}
      <Button icon="close" onClick={onRemove}>
        Remove this round
      </Button>
    </div>
  );
}
