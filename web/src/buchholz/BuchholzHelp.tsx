import type { Result } from "../library/types";
import { usualCuts, type SwissReference } from "../swiss/reference";
import { Facts } from "../ui/Blocks";
import { Fold } from "../ui/Fold";
import { HelpTable } from "../ui/HelpTable";

export function BuchholzHelp({
  reference: { answer, document },
}: {
  reference: Result<SwissReference>;
}) {
  const cuts = [
    ...usualCuts.map(({ name, drops }) => ({ label: name, value: `Leaves out ${drops}.` })),
    ...answer.tiebreaks
      .filter(({ code, in_calculator }) => in_calculator && code !== "BH")
      .map(({ name, meaning }) => ({ label: name, value: meaning })),
  ];
  return (
    <>
      <Fold title="What does each cut mean?">
        <p class="sentence">
          Buchholz adds up your opponents' final scores: the better they did, the harder your event
          was. A cut leaves some out, so that one unlucky pairing does not decide a prize.
        </p>
        <Facts facts={cuts} />
      </Fold>
      <HelpTable title="How is an unplayed round valued?" reference={document} id="rule_sets">
        A bye or a forfeit has no real opponent, so a stand-in score, the dummy, takes the place of
        one. The rule sets differ on it, which is the usual reason why a sum by hand disagrees.
      </HelpTable>
      <HelpTable title="Which unplayed rounds are voluntary?" reference={document} id="unplayed">
        Under FIDE's rules since 2023, a low cut takes a voluntarily unplayed round first, even if
        another value is lower.
      </HelpTable>
      <HelpTable title="In what order are ties broken?" reference={document} id="tiebreaks">
        Points come first. Then the event's tie-breaks apply in their published order, each only to
        those who are still level. Players who are level on all of them share the place. An event
        chooses its list from these.
      </HelpTable>
    </>
  );
}
